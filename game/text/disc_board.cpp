#include "game/text/disc_board.hpp"

#include <algorithm>
#include <vector>

#include "game/text/board_layout.hpp"
#include "game/text/board_surroundings.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

using Words = std::vector<std::string_view>;

/// The side in "Black to move", "X to play", "White's turn" or "Next move: Black".
std::optional<Mark> side_in_words(std::string_view text) {
  const Words words = split_words(text, " \t\n:'().,");
  const auto word = [&](std::size_t at) { return at < words.size() ? words[at] : ""; };
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool before =
        (word(at + 1) == "to" && (word(at + 2) == "move" || word(at + 2) == "play")) ||
        (word(at + 1) == "s" && (word(at + 2) == "turn" || word(at + 2) == "move"));
    const bool after = at > 0 && (words[at - 1] == "move" || words[at - 1] == "turn");
    if (const std::optional<Mark> side = colour_named(words[at]); side && (before || after))
      return side;
  }
  return std::nullopt;
}

/// The cells of the lines that start with 1, 2, 3 and so on. What follows them on a line, such as
/// its number again, is left out.
std::optional<std::string> numbered_rows(const BitboardRules& rules, std::string_view text) {
  const std::size_t columns = rules.columns();
  std::string cells;
  int row = 0;
  for (const std::string_view line : split(text, "\n")) {
    const std::string_view label = trim(line, " \t|");
    if (row == rules.rows() || !label.starts_with(static_cast<char>('1' + row))) continue;
    const std::string_view rest = label.substr(1);
    Words words = split_words(rest, " \t|:");
    // Bars that start only after the cells belong to something else, such as Edax's second board.
    if (std::ranges::count(line, '|') >= rules.columns() - 1 &&
        split_words(rest.substr(0, rest.find('|'))).size() < columns) {
      const std::string_view inside = trim(line.substr(rest.data() - line.data()));
      words = split(inside.substr(inside.starts_with('|') ? 1 : 0), "|");
    } else if (!words.empty() && words[0].size() == columns) {
      const std::string_view run = words[0];
      words.clear();
      for (std::size_t i = 0; i < columns; ++i) words.push_back(run.substr(i, 1));
    }
    if (words.size() < columns) return std::nullopt;
    for (const std::string_view word : std::span(words).first(columns)) {
      const std::string_view symbol = trim(word, " \t[]");
      if (symbol.size() > 1 && !is_caption(symbol)) return std::nullopt;
      cells += symbol.size() == 1 ? symbol[0] : '-';
    }
    ++row;
  }
  return row == rules.rows() ? std::optional(cells) : std::nullopt;
}

/// The side may follow the cells, and an .obf line goes on with a score, or those of the moves.
DiscBoardText cells_then_side(const BitboardRules& rules, std::string_view text) {
  if (try_cut_into_cells(rules, text)) return {std::string(text)};
  const std::size_t scores = text.rfind(';', text.find(':'));
  std::string_view board = trim(text.substr(0, scores), " \t\n;");
  if (const std::size_t last = board.find_last_of(" \t;");
      last != kNowhere && parse_int(board.substr(last + 1)))
    board = trim(board.substr(0, last), " \t;");
  for (const std::string_view word : {"black", "white", "x", "o", "b", "w", "*"}) {
    if (board.ends_with(word))
      return {std::string(trim(board.substr(0, board.size() - word.size()), " \t\n,")),
              colour_named(word)};
  }
  return {std::string(board)};
}

}  // namespace

std::optional<Mark> colour_named(std::string_view word) {
  if (word == "x" || word == "b" || word == "*" || word == "black") return Mark::kX;
  if (word == "o" || word == "w" || word == "white") return Mark::kO;
  return std::nullopt;
}

DiscBoardText split_disc_board(const BitboardRules& rules, std::string_view original) {
  if (holds_more_than_a_board(original)) return {std::string(original)};
  std::string text(original);
  for (const char* black : {"●", "⚫"}) text = replace_all(text, black, "x");
  text = lower_case(without_code(text));

  DiscBoardText board{numbered_rows(rules, text).value_or(""), side_in_words(text)};
  if (board.cells.empty() && board.to_move) {
    for (const std::string_view line : split(text, "\n")) {
      if (!side_in_words(line)) board.cells.append(line) += '\n';
    }
  }
  if (board.cells.empty()) board = cells_then_side(rules, text);

  // Beside another symbol for black, a star marks a legal move.
  if (const auto symbols = try_cut_into_cells(rules, board.cells)) {
    const bool stars = std::ranges::count(*symbols, "x") + std::ranges::count(*symbols, "b") == 0;
    std::vector<std::string> plain = *symbols;
    for (std::string& symbol : plain) {
      const std::optional<Mark> mark =
          symbol == "*" && !stars ? std::nullopt : colour_named(symbol);
      if (mark || symbol.empty() || symbol == "*" || symbol == "." || symbol == "+")
        symbol = std::string(1, mark ? letter(*mark) : '-');
    }
    board.cells = join(plain, ",");
  }
  return board;
}

}  // namespace noughts
