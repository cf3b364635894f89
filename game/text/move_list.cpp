#include "game/text/move_list.hpp"

#include <algorithm>

#include "game/text/named_moves.hpp"
#include "game/text/transcript.hpp"
#include "support/numbers.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

constexpr std::string_view kBetweenMoves = ",; \t\r\n[]()\"'";

/// Empty fields may pad a list, but one inside it is a move that got lost.
void require_no_gap(std::string_view text) {
  const std::vector<std::string_view> fields = split(trim(text, kBetweenMoves), ",;");
  for (std::size_t at = 1; at < fields.size(); ++at) {
    if (trim(fields[at], kBetweenMoves).empty()) fail("move {} is missing.", at + 1);
  }
}

/// The moves may be numbered, as in "1. f5 d6 2. c3".
Game play_transcript(const BitboardRules& rules, std::string_view text) {
  Game game(rules);
  for (std::string_view word : split_words(text, std::string(kBetweenMoves) + ".-")) {
    if (std::ranges::all_of(word, is_digit) &&
        text.substr(word.data() - text.data() + word.size()).starts_with('.'))
      continue;
    for (take_passes(word); !word.empty(); take_passes(word)) {
      const std::optional<int> cell = take_cell(rules, word);
      if (!cell) {
        fail("move {} is {}, which is not a cell from a1 to {}.", game.record().length() + 1,
             in_quotes(word), rules.cell_name(rules.cells() - 1));
      }
      game.play(*cell);
    }
  }
  return game;
}

bool is_run_of_digits(const BitboardRules& rules, std::span<const std::string_view> words,
                      int first_cell) {
  return words.size() == 1 && words[0].size() > 1 && rules.moves() + first_cell <= 10 &&
         std::ranges::all_of(words[0], is_digit);
}

Game play_cells(const BitboardRules& rules, const std::string& folded, int first_cell) {
  if (rules.notation().lettered && std::ranges::any_of(folded, is_letter))
    return play_transcript(rules, lower_case(folded));
  std::vector<std::string_view> words = split_words(folded, kBetweenMoves);
  const bool pairs = is_in_pairs(folded);
  if (pairs && rules.gravity())
    fail("the moves come in pairs. With gravity, give the columns alone.");
  if (is_run_of_digits(rules, words, first_cell)) {
    const std::string_view digits = words[0];
    words.clear();
    for (std::size_t i = 0; i < digits.size(); ++i) words.push_back(digits.substr(i, 1));
  }
  Game game(rules);
  const auto index = [&](std::string_view word) {
    const std::optional<int> number = parse_int(word);
    if (!number || *number < -kMaxCells) {
      const std::string plain = lower_case(word);
      std::string_view rest = plain;
      const bool lettered = take_cell(Grid(8, 8), rest).has_value();
      fail("move {} is {}, which is not a {} number.{}", game.record().length() + 1,
           in_quotes(word), rules.move_noun(),
           lettered ? " If the game is Othello, add --rules othello." : "");
    }
    return *number - first_cell;
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    Move move = index(words[at]);
    if (pairs) {
      const std::optional<int> cell = rules.cell_at(move, index(words.at(++at)));
      if (!cell) {
        fail("move {} is not a row and column of the board, counted from {}.",
             game.record().length() + 1, first_cell);
      }
      move = *cell;
    }
    game.play(move, first_cell);
  }
  return game;
}

}  // namespace

std::optional<int> first_cell_shown_by(const Rules& game, std::span<const std::string> lists) {
  if (game.file() != nullptr || !game.bitboards()->gravity()) return 0;
  const BitboardRules& rules = *game.bitboards();
  bool has_run = false;
  bool has_highest = false;
  for (const std::string& list : lists) {
    const std::string text = fold_to_ascii(list);
    const std::vector<std::string_view> words = split_words(text, kBetweenMoves);
    const bool is_run = is_run_of_digits(rules, words, 0);
    const auto has = [&](int column) {
      return is_run ? text.find(std::to_string(column)) != kNowhere && column < 10
                    : std::ranges::count(words, column, parse_int) > 0;
    };
    if (has(0)) return 0;
    has_run = has_run || is_run;
    has_highest = has_highest || has(rules.columns());
  }
  if (!has_run) return 0;
  return has_highest ? std::optional(1) : std::nullopt;
}

bool is_in_pairs(std::string_view text) {
  const std::vector<std::string_view> groups = split(text, "[]()");
  return groups.size() > 3 && std::all_of(groups.begin(), groups.end(), [](std::string_view group) {
           const std::size_t count = split_words(group, kBetweenMoves).size();
           return count == 0 || count == 2;
         });
}

Game parse_moves(const Rules& rules, std::string_view text, int first_cell) {
  const std::string folded = fold_to_ascii(text);
  require_no_gap(folded);
  if (rules.file() == nullptr) return play_cells(*rules.bitboards(), folded, first_cell);
  Game game(rules);
  for (const std::string_view word : split_words(folded, kBetweenMoves)) {
    if (const std::string_view name = without_move_number(word); !name.empty())
      play_named(rules.file()->definition(), game, name);
  }
  return game;
}

std::optional<Move> parse_move(const BitboardRules& rules, std::string_view text, int first_cell) {
  if (const std::optional<int> number = parse_int(text))
    return std::max(*number, std::numeric_limits<int>::min() + 1) - first_cell;
  const std::string name = lower_case(text);
  text = name;
  const std::optional<int> cell = rules.notation().lettered ? take_cell(rules, text) : std::nullopt;
  return text.empty() ? cell : std::nullopt;
}

std::optional<Move> parse_move_in(const Game& game, std::string_view text, int first_cell) {
  const Rules rules = game.rules();
  if (rules.file() == nullptr) return parse_move(*rules.bitboards(), text, first_cell);
  return named_move(rules.file()->definition(), game, fold_to_ascii(text));
}

std::string move_names(const Rules& rules, std::span<const Move> moves, int first_cell,
                       std::string_view separator) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(rules.move_name(move, first_cell));
  return join(names, separator);
}

std::string moves_text(std::span<const Move> moves, int first_cell) {
  std::string text;
  for (const int move : moves) {
    if (!text.empty()) text += ',';
    text += std::to_string(move + first_cell);
  }
  return text;
}

}  // namespace noughts
