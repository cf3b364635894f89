#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "export/exported_player.hpp"

// An exported source file is put together from parts: the templates of export/templates, the plain
// C of export/engine, and the numbers that those read.
//
// No text from a model's file reaches the code, only its numbers and our own names for its
// settings. So nothing in the metadata can end a comment or a string.

namespace noughts {

enum class Language { kC, kJavaScript };

/// The parts of one file, in order, and what fills in its templates; see fill_template().
struct Draft {
  void add_template(std::string_view text);
  /// A file of export/engine, with our name in place of "noughts".
  void add_engine_part(const std::string& file);
  /// All the parts, in place of the frame's @PARTS@.
  [[nodiscard]] std::string text_in(std::string_view frame);

  /// `numbers` as the lines of a list. Each `row` of them also start a new line.
  template <typename Numbers>
  [[nodiscard]] std::string list(const Numbers& numbers, std::size_t row = 0) const {
    std::vector<std::string> items(std::size(numbers));
    std::ranges::transform(numbers, items.begin(),
                           [](auto number) { return fmt::format("{}", number); });
    return list_text(items, row, language == Language::kC ? "    " : "  ");
  }
  /// Lines of at most 100 characters.
  [[nodiscard]] static std::string list_text(const std::vector<std::string>& items, std::size_t row,
                                             std::string_view indent);

  Language language;
  std::map<std::string, std::string> values;
  std::set<std::string> features;
  std::vector<std::string> parts;
};

/// The text of each file of export/engine, by its path there.
[[nodiscard]] const std::map<std::string, std::string_view>& engine_files();

/// With as much of the rules as it needs, unless the draft has the feature "boards".
void add_move_network(Draft& draft, const Network& network, bool int8);
/// The rules, any value network, the search and the levels: as C, or as WebAssembly in JavaScript.
void add_engine(Draft& draft, const ExportedPlayer& player);

}  // namespace noughts
