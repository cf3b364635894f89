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
  using Levels = std::array<Level, kHighestLevel>;
  constexpr Levels kToWin{{{1, 1000}, {2, 800}, {4, 480}, {5, 280}, {9, 150}}};
  // Where the margin counts, small losses add up over a game. These tolerances are in margin.
  constexpr Levels kByMargin{{{1, 12}, {2, 8}, {3, 5}, {4, 3}, {6, 1}}};
  const Level chosen = (counts_margin(rules) ? kByMargin : kToWin).at(level - 1);
  SearchLimits limits{.nodes = 200'000,
                      .tolerance = chosen.tolerance * std::max(rules.points_per_margin(), 1)};
  // Only a rules file has turns of several moves.
  (rules.file() != nullptr ? limits.turns.emplace() : limits.depth) = chosen.depth;
  return limits;
}

/// What a level means for a player that has no values to search with, and plays games out instead.
[[nodiscard]] inline std::uint64_t playouts_of_level(int level) {
  return std::array<std::uint64_t, kHighestLevel>{30, 150, 1000, 5000, 25'000}.at(level - 1);
}

}  // namespace noughts
