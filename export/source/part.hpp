#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "model/network.hpp"
#include "model/value_network.hpp"

// An exported source file is put together from parts, each a template in export/templates.
//
// No text from a model's file reaches the code, only its numbers and our own names for its
// settings. So nothing in the metadata can end a comment or a string.

namespace noughts {

enum class Language { kC, kJavaScript };

/// The templates of one file, in order, and what fills them in; see fill_template().
struct Draft {
  void add(std::string_view c, std::string_view javascript) {
    parts.push_back(language == Language::kC ? c : javascript);
  }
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
                                             std::string_view indent) {
    std::string text;
    std::size_t line_start = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i == 0 || (row != 0 && i % row == 0) || text.size() - line_start + items[i].size() > 98) {
        if (i > 0) text += '\n';
        line_start = text.size();
        text += indent;
      } else {
        text += ' ';
      }
      text += items[i] + ',';
    }
    return text;
  }

  Language language;
  std::vector<std::string_view> parts;
  std::map<std::string, std::string> values;
  std::set<std::string> features;
};

void add_rules(Draft& draft, const BitboardRules& rules);
void add_move_network(Draft& draft, const Network& network, bool int8);
/// With no network it sees nothing but the ends of games.
void add_search(Draft& draft, const BitboardRules& rules, const ValueNetwork* network);

}  // namespace noughts
