#include "game/text/board_layout.hpp"

#include <algorithm>
#include <optional>

#include "game/text/board_surroundings.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

using Symbols = std::vector<std::string>;
using Pieces = std::vector<std::string_view>;

constexpr std::string_view kQuotes = "\"'`";
constexpr std::string_view kOpeners = "[({";
constexpr std::string_view kClosers = "])}";
constexpr std::string_view kPunctuation = ",;/|\t\n\\[](){}\"'`";
/// Tried in this order, between rows and between cells.
constexpr std::string_view kSeparators = "\n/\\;|,\t ";
constexpr int kDeepestWrapping = 6;

bool is_one_of(char c, std::string_view set) { return set.find(c) != kNowhere; }

/// Splits at `separator`, but not inside quotes or brackets.
Pieces split_outside(std::string_view text, char separator) {
  Pieces pieces;
  int depth = 0;
  char quote = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (is_one_of(c, kQuotes)) {
      quote = c;
    } else if (is_one_of(c, kOpeners) || is_one_of(c, kClosers)) {
      depth += is_one_of(c, kOpeners) ? 1 : -1;
    } else if (c == separator && depth == 0) {
      pieces.push_back(text.substr(start, at - start));
      start = at + 1;
    }
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

/// The inside of one pair of quotes or brackets that spans all of `text`.
std::optional<std::string_view> unwrap(std::string_view text) {
  text = trim(text);
  if (text.size() < 2) return std::nullopt;
  const std::string_view inside = text.substr(1, text.size() - 2);
  if (is_one_of(text.front(), kQuotes)) {
    if (text.back() != text.front() || is_one_of(text.front(), inside)) return std::nullopt;
    return inside;
  }
  if (!is_one_of(text.front(), kOpeners) || !is_one_of(text.back(), kClosers)) return std::nullopt;
  int depth = 0;
  for (const char c : inside) {
    if (is_one_of(c, kOpeners)) ++depth;
    if (is_one_of(c, kClosers) && --depth < 0) return std::nullopt;
  }
  return inside;
}

/// `text` in exactly `count` pieces. A separator may also stand at the end, or at both ends.
std::optional<Pieces> split_into(std::string_view text, char separator, std::size_t count) {
  Pieces pieces = split_outside(text, separator);
  if (separator == ' ') {
    std::erase_if(pieces, [](std::string_view piece) { return trim(piece).empty(); });
  } else {
    if (pieces.size() > count && trim(pieces.back()).empty()) pieces.pop_back();
    if (pieces.size() > count && trim(pieces.front()).empty() && is_one_of(separator, "|\n")) {
      pieces.erase(pieces.begin());
    }
  }
  if (pieces.size() != count) return std::nullopt;
  return pieces;
}

/// One symbol a character. "-1" is one symbol, where no letter shows that a dash is an empty cell.
Symbols characters(std::string_view text, bool join_minus) {
  join_minus = join_minus && std::none_of(text.begin(), text.end(), is_letter);
  Symbols symbols;
  while (!text.empty()) {
    const std::size_t bytes =
        join_minus && text.starts_with("-1") ? 2 : first_character(text).bytes;
    symbols.emplace_back(trim(text.substr(0, bytes)));
    text.remove_prefix(bytes);
  }
  return symbols;
}

std::string bare_symbol(std::string_view piece) {
  while (const auto inside = unwrap(piece)) piece = *inside;
  return std::string(trim(piece, " \t\n_"));  // A grid may underline its cells: "_X_|___|_O_".
}

/// One character a cell with a space between them, where a cell may itself be a space.
std::optional<Symbols> spaced_characters(std::string_view text, std::size_t count) {
  const Symbols spaced = characters(text, false);
  if (spaced.size() != 2 * count - 1 && spaced.size() != 2 * count) return std::nullopt;
  Symbols symbols;
  for (std::size_t at = 0; at < spaced.size(); ++at) {
    if (at % 2 == 0) symbols.push_back(spaced[at]);
    if (at % 2 == 1 && !spaced[at].empty()) return std::nullopt;
  }
  return symbols;
}

/// The inside of a row such as "| X   O |", whose bars are a frame and part no cells.
std::optional<std::string_view> unframe(std::string_view row, std::size_t columns) {
  row = trim(row);
  if (!row.starts_with('|') || row.find('|', 1) != row.size() - 1) return std::nullopt;
  const std::string_view inside = row.substr(1, row.size() - 2);
  const std::size_t length = count_characters(inside);
  const bool padded = inside.starts_with(' ') && inside.ends_with(' ') && length > columns + 1;
  if (length < columns) return std::nullopt;
  return padded ? inside.substr(1, inside.size() - 2) : inside;
}

/// Cuts `text` into `rows` rows of `columns` cells; a flat run is one row.
std::optional<Symbols> cut(std::string_view text, std::size_t rows, std::size_t columns,
                           int depth = 0);

std::optional<Symbols> cut_rows(const Pieces& rows, std::size_t columns) {
  Symbols symbols;
  for (const std::string_view row : rows) {
    const std::optional<Symbols> cells = cut(unframe(row, columns).value_or(row), 1, columns);
    if (!cells) return std::nullopt;
    symbols.insert(symbols.end(), cells->begin(), cells->end());
  }
  return symbols;
}

std::optional<Symbols> cut(std::string_view text, std::size_t rows, std::size_t columns,
                           int depth) {
  const std::size_t count = rows * columns;
  const bool unpunctuated = text.find_first_of(kPunctuation) == kNowhere;
  if (unpunctuated && count_characters(text) == count) return characters(text, false);
  if (auto symbols = unpunctuated ? spaced_characters(text, count) : std::nullopt) return symbols;
  if (const auto inside = unwrap(text)) {
    return depth < kDeepestWrapping ? cut(*inside, rows, columns, depth + 1) : std::nullopt;
  }
  for (const char separator : kSeparators) {
    // A space separates only where nothing else does: "x, o, x" has three cells, not five.
    const auto parts_text = [&](char other) { return split_outside(text, other).size() > 1; };
    if (separator == ' ' && (parts_text(',') || parts_text(';') || parts_text('|'))) continue;
    if (const auto pieces = split_into(text, separator, count)) {
      Symbols symbols;
      std::transform(pieces->begin(), pieces->end(), std::back_inserter(symbols), bare_symbol);
      return symbols;
    }
  }
  for (const char separator : rows > 1 ? kSeparators : "") {
    const auto pieces = split_into(text, separator, rows);
    if (auto symbols = pieces ? cut_rows(*pieces, columns) : std::nullopt) return symbols;
  }
  if (unpunctuated) {
    Symbols symbols = characters(replace_all(std::string(text), " ", ""), true);
    if (symbols.size() == count) return symbols;
  }
  return std::nullopt;
}

/// A grid with bars between its cells and rules between its rows. Lines around it are ignored.
std::optional<Symbols> cut_drawing(const BitboardRules& rules, std::string_view text) {
  Pieces rows;
  bool ruled = false;
  for (const std::string_view line : split(text, "\n")) {
    ruled = ruled || is_rule(line);
    if (!is_rule(line) && is_one_of('|', line)) rows.push_back(line);
  }
  if (!ruled || std::ssize(rows) != rules.rows()) return std::nullopt;
  std::optional<Symbols> symbols = cut_rows(rows, rules.columns());
  if (symbols) std::replace_if(symbols->begin(), symbols->end(), is_caption, "");
  return symbols;
}

/// How many cells a person would count in `text`, for the message.
std::size_t apparent_cells(std::string_view text) {
  if (is_one_of(',', text)) return split(text, ",").size();
  const Pieces words = split_words(text, std::string(kPunctuation) + ' ');
  const bool numbers = std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() <= 3 && parse_number(word) && word.find_first_of("-.") != kNowhere;
  });
  return numbers ? words.size() : characters(join(words, ""), true).size();
}

}  // namespace

std::optional<std::vector<std::string>> try_cut_into_cells(const BitboardRules& rules,
                                                           std::string_view text) {
  if (holds_more_than_a_board(text)) return std::nullopt;
  const std::string tidied = without_code(text);
  if (const std::optional<std::string> grid = without_labels(rules, tidied)) {
    if (auto symbols = cut(*grid, rules.rows(), rules.columns())) {
      std::replace_if(symbols->begin(), symbols->end(), is_caption, "");
      return symbols;
    }
  }
  if (auto symbols = cut_drawing(rules, tidied)) return symbols;
  if (auto symbols = cut(tidied, rules.rows(), rules.columns())) return symbols;
  // A flat list that was wrapped over several lines.
  const std::string one_line = replace_all(std::string(trim(tidied, "\n")), "\n", " ");
  if (one_line != tidied &&
      (trim(tidied).find('\n') == kNowhere || unwrap(tidied) || is_one_of(',', tidied))) {
    if (auto symbols = cut(one_line, rules.rows(), rules.columns())) return symbols;
  }

  return std::nullopt;
}

std::vector<std::string> cut_into_cells(const BitboardRules& rules, std::string_view text) {
  if (auto symbols = try_cut_into_cells(rules, text)) return *symbols;
  if (holds_more_than_a_board(text)) {
    fail("{} holds more than a board. Give the board alone, and the side with --to-move.",
         in_quotes(text));
  }
  const std::size_t found = apparent_cells(without_code(text));
  const std::string_view advice = "Write each cell as x, o or '.', row by row.";
  if (found == static_cast<std::size_t>(rules.cells())) {
    fail("the board {} does not fall into {} rows of {} cells. {}", in_quotes(text), rules.rows(),
         rules.columns(), advice);
  }
  fail("the board {} has {} where {} are needed. {}", in_quotes(text), count_of(found, "cell"),
       rules.cells(), advice);
}

}  // namespace noughts
