#pragma once

#include <optional>
#include <vector>

#include "grade/arena.hpp"

namespace noughts {

/// How strong a player is where nothing can be solved: by matches against `mcts`, with ten times as
/// many playouts each time, until it loses one or `mcts` would take too long.
struct Ladder {
  struct Rung {
    std::uint64_t playouts = 0;
    std::uint64_t games = 0;
    double score = 0;
    Interval interval{};
  };
  /// A number of playouts. It has no bound above if the player is better than the last rung, and is
  /// 0 if it is worse than the first.
  struct Equal {
    double playouts = 0;
    Interval interval{};
  };

  /// Where the scores, and the two ends of their intervals, fall through a half.
  [[nodiscard]] Equal equal() const;

  std::vector<Rung> rungs;
  bool lost_a_game = false;
  /// The score of the side that starts, in the player's games against itself.
  Rung first_side;
};

inline constexpr std::uint64_t kUsualLadderGames = 25;

/// Plays so many `games` from each side on each rung, each after a random turn of each side. Throws
/// Error if the player fails.
[[nodiscard]] Ladder climb_ladder(Player& player, std::uint64_t games, double explore,
                                  std::uint64_t seed, const Progress& progress);

}  // namespace noughts
