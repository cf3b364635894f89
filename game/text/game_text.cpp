#include "game/text/game_text.hpp"

#include <fmt/format.h>

#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "game/text/piece_drawing.hpp"
#include "game/text/transcript.hpp"

namespace noughts {

std::string position_text(const Game& game, Mark starter) {
  const Rules rules = game.rules();
  if (rules.file() != nullptr) return history_text(rules, game.record().moves());
  return board_text(*rules.bitboards(), {game.turn(), starter});
}

std::string position_phrase(const Game& game) {
  const std::string text = position_text(game);
  if (game.rules().file() == nullptr) return fmt::format("the board '{}'", text);
  return text.empty() ? "the start" : fmt::format("the position after '{}'", text);
}

std::string draw_game(const Game& game, const Drawing& drawing, Mark starter) {
  const Rules rules = game.rules();
  if (rules.file() == nullptr)
    return draw_board(*rules.bitboards(), {game.turn(), starter}, drawing);
  const RulesDefinition& file = rules.file()->definition();
  std::vector<int> marked;
  if (const Move move = drawing.chosen.value_or(file.first_button()); move < file.first_button())
    marked = {file.from(move), file.to(move)};
  return draw_pieces(file, game.cells(), drawing.colour, marked, game.legal_moves());
}

std::string side_text(const Rules& rules, Side side, Mark starter) {
  if (rules.file() == nullptr) return {letter(side == Side::kFirst ? starter : other(starter))};
  const RulesDefinition& file = rules.file()->definition();
  const int number = static_cast<int>(side);
  return file.pairs > 0 ? file.pieces.substr(number, 1) : fmt::format("side {}", number + 1);
}

std::string ending_text(const Game& game, Mark starter) {
  const Rules rules = game.rules();
  if (rules.file() == nullptr) return result_text(*rules.bitboards(), {game.turn(), starter});
  if (game.outcome() == Outcome::kDraw) return "the game is a draw";
  return side_text(rules, game.outcome() == Outcome::kFirstWins ? Side::kFirst : Side::kSecond) +
         " has won";
}

std::string move_text(const Rules& rules, Move move, int first_cell) {
  if (rules.file() != nullptr) return rules.move_name(move, first_cell);
  return move_phrase(*rules.bitboards(), move, first_cell);
}

std::string history_text(const Rules& rules, std::span<const Move> moves, int first_cell) {
  if (rules.file() != nullptr) return move_names(rules, moves, first_cell, " ");
  return rules.names_moves() ? transcript_text(rules, moves) : moves_text(moves, first_cell);
}

}  // namespace noughts
