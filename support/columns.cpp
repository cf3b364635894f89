#include "support/columns.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {

std::string align_columns(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], count_characters(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap(widths[i] - count_characters(row[i]), ' ');
      line += i == 0 ? row[i] + gap : fmt::format("  {}{}", gap, row[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string wrap_words(std::string_view text, std::size_t width, std::size_t indent) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) {
    lines.emplace_back();
    std::size_t done = 0;
    for (const std::string_view word : split_words(line, " ")) {
      const std::size_t end = word.data() + word.size() - line.data();
      const std::string_view spaced = line.substr(done, end - done);
      if (done > 0 && count_characters(lines.back()) + count_characters(spaced) > width) {
        lines.push_back(std::string(indent, ' ').append(word));
      } else {
        lines.back() += spaced;
      }
      done = end;
    }
    lines.back() += line.substr(done);
  }
  return join(lines, "\n");
}

}  // namespace noughts
