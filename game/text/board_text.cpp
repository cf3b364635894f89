#include "game/text/board_text.hpp"

namespace noughts {

std::string board_text(const BitboardRules& rules, const Board& board) {
  const std::string_view symbols = rules.notation().black_and_white ? "-XO" : ".xo";
  std::string text(rules.cells(), symbols[0]);
  for (const int cell : Members(board.marks(Mark::kX))) text[cell] = symbols[1];
  for (const int cell : Members(board.marks(Mark::kO))) text[cell] = symbols[2];
  if (rules.notation().shows_side) text += {' ', letter(board.to_move())};
  return text;
}

std::string result_text(const BitboardRules& rules, const Board& board) {
  const int margin = rules.margin(board.position);
  if (margin == 0) return "the game is a draw";
  return fmt::format("{} has won{}", letter(margin > 0 ? board.to_move() : other(board.to_move())),
                     counts_margin(rules) ? fmt::format(" by {}", std::abs(margin)) : "");
}

}  // namespace noughts
