#pragma once

#include <array>
#include <string_view>

#include "search/alpha_beta.hpp"

namespace noughts {

inline constexpr int kHighestLevel = 5;
inline constexpr std::array<std::string_view, kHighestLevel> kLevelNames{
    "Beginner", "Easy", "Medium", "Hard", "Expert"};

/// An opponent for people, from 1 to kHighestLevel. It picks at random among
/// SearchResult::near_best. A lower level looks less far ahead and takes more moves for nearly
/// best, but none throws away what it has seen. The count of nodes only matters on boards with many
/// moves to choose from.
[[nodiscard]] inline SearchLimits level_limits(const Rules& rules, int level) {
  struct Level {
    int depth;
    int tolerance;
  };
  using Ladder = std::array<Level, kHighestLevel>;
  constexpr Ladder kToWin{{{1, 1000}, {2, 800}, {4, 480}, {5, 280}, {9, 150}}};
  // Where the margin counts, small losses add up over a game. These tolerances are in margin.
  constexpr Ladder kByMargin{{{1, 12}, {2, 8}, {3, 5}, {4, 3}, {6, 1}}};
  const Level chosen = (counts_margin(rules) ? kByMargin : kToWin).at(level - 1);
  return {.depth = chosen.depth,
          .nodes = 200'000,
          .tolerance = chosen.tolerance * std::max(rules.points_per_margin(), 1)};
}

}  // namespace noughts
