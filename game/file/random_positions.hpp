#pragma once

#include <algorithm>
#include <tuple>

#include "game/file/rules_file.hpp"
#include "support/random.hpp"

namespace noughts {

/// How many positions tell enough of a game. A larger board gets fewer, since each takes longer.
/// Fingerprints depend on this.
[[nodiscard]] inline int usual_sample(const Grid& grid) {
  return std::min(20'000, 1'280'000 / grid.cells());
}

/// Shows `visit(position, legal)` every position of some random games, the last of each too, until
/// at least `moves` have been made. They are the same games each time, in whatever order the rules
/// list their moves.
void for_each_random_position(const RulesFile& rules, int moves, const auto& visit) {
  Random random(0);
  while (moves > 0) {
    RulesFile::Position position = rules.start();
    for (;; --moves) {
      // piece_at() refuses a piece that is out of range, so `visit` need not.
      for (int cell = 0; cell < rules.cells(); ++cell)
        std::ignore = rules.piece_at(position, position.side, cell);
      const MoveList legal = rules.moves_from(position);
      visit(position, legal);
      if (legal.empty()) break;
      position = rules.play(position, legal[random.below(legal.size())]).position;
    }
  }
}

/// Of those games, rounded up.
[[nodiscard]] inline int mean_length_of(const RulesFile& rules) {
  int games = 0;
  int moves = 0;
  for_each_random_position(rules, usual_sample(rules),
                           [&](const RulesFile::Position& /*position*/, const MoveList& legal) {
                             ++(legal.empty() ? games : moves);
                           });
  return (moves + games - 1) / games;
}

}  // namespace noughts
