#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "export/source/draft.hpp"

namespace noughts {

/// Writes the numbers that the engine reads. In C they are constants. In JavaScript they are the
/// members of an object, for the variables that export/engine/wasm/module.c declares, whose types
/// they must have.
class Constants {
 public:
  explicit Constants(const Draft& draft)
      : language_(draft.language), prefix_(draft.values.at("name")) {}

  void add_number(const char* name, std::int32_t number);
  /// Comes before any set.
  void add_type_of_sets(const Grid& grid);
  void add_set(const char* name, Bitboard set);
  /// The size of an array on the stack. A module has room for the largest.
  void add_capacity(const char* name, std::size_t size);
  /// Of at most 15 letters, digits, _ or - each.
  void add_names(const char* name, const std::vector<std::string>& words);

  /// `Number` is a whole number of 16 or 32 bits, or Bitboard. A line of C has each `row` of them.
  template <typename Number>
  void add_table(const char* name, const auto& numbers, std::size_t row = 0) {
    add_numbers(name, {std::begin(numbers), std::end(numbers)}, sizeof(Number),
                std::is_signed_v<Number>, row);
  }

  /// What has been added since the last call.
  [[nodiscard]] std::string take() { return std::exchange(text_, ""); }

 private:
  void add_numbers(const char* name, std::vector<std::int64_t> numbers, std::size_t bytes,
                   bool is_signed, std::size_t row);
  void add_bytes(const char* name, std::string_view bytes);

  Language language_;
  std::string prefix_;
  std::string text_;
};

[[nodiscard]] std::string base64_of(std::string_view bytes);

// What each part of the engine reads.

/// sets.h and lines.h, and with `threats` threats.h too.
void add_line_constants(Constants& constants, const KInARow& rules, bool threats);
/// All of the rules.
void add_game_constants(Constants& constants, const Rules& rules);
void add_search_constants(Constants& constants, const Rules& rules);
void add_network_constants(Constants& constants, const ValueNetwork& network);

}  // namespace noughts
