#pragma once

#include <string>
#include <vector>

#include "game/game_counts.hpp"
#include "game/rules.hpp"
#include "support/json.hpp"
#include "support/progress.hpp"

namespace noughts {

/// What a designer wants to know of a game. All but the last two come from seeded random games.
struct Description {
  [[nodiscard]] Json json() const;
  [[nodiscard]] std::string text(const Rules& rules) const;

  std::string title;
  Grid grid;
  GameCounts games;
  std::uint64_t moves_made = 0;
  int shortest = kLongestGame;
  int longest = 0;
  /// The legal moves of all those positions, and the most of any one.
  std::uint64_t choices = 0;
  std::size_t most_choices = 0;
  /// Whether each side has had a move, and the moves that were ever legal.
  std::array<bool, 2> has_moved{};
  std::vector<bool> was_legal;
  /// With the identity.
  int symmetries = 1;
  /// The ways to play 1, 2, 3... whole turns from the start.
  std::vector<std::uint64_t> paths;
};

[[nodiscard]] Description describe_game(const Rules& rules, int turns_of_paths,
                                        const Progress& progress);

}  // namespace noughts
