#pragma once

#include <memory>
#include <string>

#include "infer/player.hpp"

namespace noughts {

/// What the terminal game tells a person who asks for help. It comes from the game's solver. In a
/// rules file it comes from a search with the opponent's network, or else from `mcts`.
class Hints {
 public:
  /// `opponent` must outlive it. `seconds` is for one search on a large board.
  Hints(Player& opponent, double seconds, int first_cell);

  /// One line.
  [[nodiscard]] std::string best_move(const Game& game);
  /// A table of the legal moves.
  [[nodiscard]] std::string all_moves(const Game& game);

 private:
  [[nodiscard]] std::string prospect(const Game& game, const Evaluation& evaluation,
                                     Move move) const;

  Player& opponent_;
  std::unique_ptr<Player> adviser_;
  int first_cell_;
};

}  // namespace noughts
