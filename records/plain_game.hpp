#pragma once

#include <cstddef>
#include <vector>

#include "game/game.hpp"

namespace noughts {

/// The record reader's fast path. It takes nothing but a correct line as we write it, and leaves
/// every other line, and the explaining of faults, to read_row().
class PlainGameParser {
 public:
  explicit PlainGameParser(const BitboardRules& rules);

  /// The length of the line at `text`, with its end, or 0 if it is not such a line. `text` must
  /// end with a NUL.
  [[nodiscard]] std::size_t parse(const char* text, GameRecord& game) const;

 private:
  /// Each returns where the label starts, or null.
  const char* parse_by_lookup(const char* text, GameRecord& game) const;
  const char* parse_by_rules(const char* text, GameRecord& game) const;

  BitboardRules rules_;
  std::vector<std::uint8_t> has_line_;  ///< For each set of cells, on a board of one-digit cells.
};

}  // namespace noughts
