#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/board.hpp"
#include "infer/player.hpp"

namespace noughts {

/// What `infer` has to say about one board.
struct Answer {
  /// It must outlive the answer.
  const Game& game;
  Mark starter = Mark::kX;
  Evaluation evaluation;
  Move move = 0;
  /// On request: the solver's score for each move, and a network's output before masking.
  std::vector<int> solved;
  std::vector<float> unmasked;
};

/// One line, with its end.
[[nodiscard]] std::string answer_json(const Player& player, const Answer& answer, int first_cell);
/// The board, with each free cell's probability or score, and the move.
[[nodiscard]] std::string answer_text(const Player& player, const Answer& answer, int first_cell,
                                      bool colour);

/// "45%" or "+0.25" for each move. Empty for a player that shows nothing.
[[nodiscard]] std::vector<std::string> captions_of(Shows shows, const Evaluation& evaluation);
/// "win in 3": what a move with that score leads to, counting both sides' moves and this one.
/// Where the margin counts, "win by 12".
[[nodiscard]] std::string prospect_text(const BitboardRules& rules, Position position, int score);

}  // namespace noughts
