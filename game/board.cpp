#include "game/board.hpp"

#include <cstdlib>

namespace noughts {
namespace {

Mark side_to_move(const Rules& rules, Bitboard x, Bitboard o, const BoardOptions& options) {
  if (size_of(x) != size_of(o)) return size_of(x) < size_of(o) ? Mark::kX : Mark::kO;
  // With equal counts, a line of X shows that X moved last, and so that O started.
  return options.to_move.value_or(rules.has_line(x) ? Mark::kO : Mark::kX);
}

std::string number_word(int number) { return number == 2 ? "two" : std::to_string(number); }

}  // namespace

std::optional<std::string> why_unreachable(const Rules& rules, Bitboard x, Bitboard o,
                                           const BoardOptions& options) {
  const bool x_line = rules.has_line(x);
  const bool o_line = rules.has_line(o);
  if (x_line && o_line) return "both sides have a line, which no game can reach.";

  const Mark mover = side_to_move(rules, x, o, options);
  const int lead = std::abs(size_of(x) - size_of(o));
  if (lead > 1 && !options.allow_unreachable) {
    return fmt::format(
        "{} is {} marks ahead, which no game can reach. Use --allow-unreachable to answer for {} "
        "anyway.",
        letter(other(mover)), number_word(lead), letter(mover));
  }
  if (options.to_move.value_or(mover) != mover) {
    return fmt::format("{0} is already {1} ahead, so it is not {0}'s move. Leave out --to-move.",
                       letter(other(mover)), lead == 1 ? "a mark" : number_word(lead) + " marks");
  }
  if (mover == Mark::kX ? x_line : o_line) {
    return fmt::format("{} moved after {} had won.", letter(other(mover)), letter(mover));
  }
  if (const Bitboard floating = rules.gravity() ? (x | o) << rules.columns() & ~(x | o) : 0;
      (floating & rules.all_cells()) != 0) {
    return fmt::format("a mark floats above an empty cell in row {}. Give the rows from the top.",
                       lowest(floating) / rules.columns() + 1);
  }
  return std::nullopt;
}

Board make_board(const Rules& rules, Bitboard x, Bitboard o, const BoardOptions& options) {
  if (const auto why = why_unreachable(rules, x, o, options)) throw Error(*why);
  const Mark mover = side_to_move(rules, x, o, options);
  const Position position = mover == Mark::kX ? Position{x, o} : Position{o, x};
  return {position, position.first_to_move() ? mover : other(mover)};
}

std::string board_text(const Rules& rules, const Board& board) {
  std::string text(rules.cells(), '.');
  for (const int cell : Members(board.marks(Mark::kX))) text[cell] = 'x';
  for (const int cell : Members(board.marks(Mark::kO))) text[cell] = 'o';
  return text;
}

std::string ending_text(const Rules& rules, const Board& board) {
  if (outcome_of(rules, board.position) == Outcome::kDraw) return "the game is a draw";
  return fmt::format("{} has won", letter(other(board.to_move())));
}

Bitboard winning_cells(const Rules& rules, Position position) {
  Bitboard cells = 0;
  for (const Bitboard line : rules.lines()) {
    if ((position.opponent & line) == line) cells |= line;
  }
  return cells;
}

}  // namespace noughts
