#include "game/text/board_surroundings.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

using Pieces = std::vector<std::string_view>;

std::string without_colours(std::string text) {
  for (std::size_t at = 0; (at = text.find("\x1b[", at)) != kNowhere;) {
    const std::size_t end = text.find('m', at);
    text.erase(at, end == kNowhere ? end : end - at + 1);
  }
  return text;
}

/// Whether `labels` are 0 1 2, 1 2 3 or a b c.
bool count_up(const Pieces& labels) {
  const auto count_from = [&](int first, bool letters) {
    for (const std::string_view label : labels) {
      const std::string expected =
          letters ? std::string(1, static_cast<char>(first)) : std::to_string(first);
      if (lower_case(label) != expected) return false;
      ++first;
    }
    return true;
  };
  return count_from(0, false) || count_from(1, false) || count_from('a', true);
}

/// The values of "{1: 'X', 2: ' ', ...}" as a list.
std::optional<std::string> values_of_numbered_keys(std::string_view text) {
  if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
  Pieces keys;
  Pieces values;
  for (const std::string_view entry : split(trim(text, "{}, \n"), ",")) {
    const std::size_t colon = entry.find(':');
    if (colon == kNowhere) return std::nullopt;
    keys.push_back(trim(entry.substr(0, colon), " \n\"'"));
    values.push_back(entry.substr(colon + 1));
  }
  return count_up(keys) ? std::optional('[' + join(values, ",") + ']') : std::nullopt;
}

/// The list in "board = np.array([...])", or the string in {"board": "..."} and in b'...'.
std::optional<std::string_view> literal_in(std::string_view text) {
  for (const std::string_view ends : {"[]", "()", "\"\"", "''"}) {
    const std::size_t close = text.rfind(ends[1]);
    if (close == kNowhere || close == 0) continue;
    const std::size_t open =
        ends[0] == ends[1] ? text.rfind(ends[0], close - 1) : text.find(ends[0]);
    if (open >= close) continue;
    const std::string_view before = trim(text.substr(0, open));
    const std::string_view after = trim(text.substr(close + 1));
    const bool named = before.ends_with('(') || before.ends_with('=') || before.ends_with(':');
    const bool alone = after.find_first_not_of(",;)}") == kNowhere && before.find(',') == kNowhere;
    const bool prefixed =
        before == (ends == "()" ? "c" : "b") || (before.empty() && !after.empty());
    if ((named && (alone || ends == "[]")) || (prefixed && alone))
      return text.substr(open, close - open + 1);
    if (ends[0] != ends[1]) break;
  }
  return std::nullopt;
}

}  // namespace

bool holds_more_than_a_board(std::string_view original) {
  if (!trim(original).starts_with('{')) return false;
  const std::string text = lower_case(original);
  return std::ranges::any_of(std::array{"turn", "move", "player", "side", "next"},
                             [&](const char* key) { return text.find(key) != kNowhere; });
}

std::string without_code(std::string_view original) {
  std::string text = replace_all(replace_all(fold_to_ascii(original), "\\r", ""), "\r", "");
  text = without_colours(replace_all(replace_all(text, "\\n", "\n"), "\\t", "\t"));
  text = replace_all(text, "][", "],[");
  for (const char* type :
       {"np.int64", "np.int32", "np.int8", "np.float64", "np.float32", "np.str_"}) {
    text = replace_all(text, type, "");  // NumPy 2 prints 1 as np.int64(1).
  }
  if (text.find('|') != kNowhere) return text;
  if (const auto values = values_of_numbered_keys(trim(text))) return *values;
  return std::string(literal_in(text).value_or(text));
}

std::optional<std::string> without_labels(const BitboardRules& rules, std::string_view text) {
  Pieces lines = split(text, "\n");
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty() || is_rule(line); });
  if (std::ssize(lines) != rules.rows() + 1) return std::nullopt;
  const auto labels_columns = [&](std::string_view line) {
    const Pieces labels = split_words(line, " |\t");
    return std::ssize(labels) == rules.columns() && count_up(labels);
  };
  const auto heading = labels_columns(lines.front()) ? lines.begin() : lines.end() - 1;
  if (!labels_columns(*heading)) return std::nullopt;
  const std::size_t margin = heading->find_first_not_of(" |\t");
  lines.erase(heading);

  Pieces labels;
  for (const std::string_view line : lines) labels.push_back(trim(line.substr(0, margin), " |:\t"));
  const bool labelled = count_up(labels) || count_up({labels.rbegin(), labels.rend()});
  std::string grid;
  for (const std::string_view line : lines) {
    grid.append(labelled ? line.substr(std::min(margin, line.size())) : line) += '\n';
  }
  return grid;
}

bool is_caption(std::string_view symbol) {
  const bool score = symbol.size() > 4 && (symbol[0] == '+' || symbol[0] == '-') &&
                     symbol[symbol.size() - 3] == '.';
  return score || symbol.ends_with('%');
}

bool is_rule(std::string_view line) {
  return line.find_first_not_of("-+=_|: ") == kNowhere &&
         (line.find("--") != kNowhere || line.find("-+") != kNowhere ||
          line.find("==") != kNowhere || line.find("___") != kNowhere);
}

}  // namespace noughts
