#pragma once

#include <cstdint>
#include <vector>

#include "game/game.hpp"
#include "support/random.hpp"

namespace noughts {

struct MctsResult {
  Move move = 0;
  /// For each legal move, lowest first: its mean result for the mover, from -1 to 1.
  std::vector<float> values;
  /// Whether the value of `move` is that of best play.
  bool is_exact = false;
  std::uint64_t playouts = 0;
  /// The moves that it tried most, from `move` on.
  std::vector<Move> line;
};

/// Monte Carlo tree search, which needs nothing but the rules: UCT with random playouts. Results
/// that are certain are backed up as such. It stops at the first limit, or once the result is
/// certain. The game must not be over.
[[nodiscard]] MctsResult search_by_playouts(const Game& game, std::uint64_t playouts,
                                            double seconds, Random& random);

}  // namespace noughts
