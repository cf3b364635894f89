#pragma once

#include <string>
#include <vector>

#include "search/alpha_beta.hpp"

namespace noughts {

// An opponent for people. For each move it is in one of some moods, all equally likely. In a
// careless mood it only glances at its own moves, and takes one that falls short of the best. In
// the others it searches. A higher skill has fewer careless moods, and milder ones, and searches
// further.
//
// export/engine/skill.h does the same in C, with the numbers from here.

inline constexpr int kHighestSkill = 100;
inline constexpr int kSkillPerLevel = 20;
inline constexpr int kHighestLevel = kHighestSkill / kSkillPerLevel;

/// The plain name of the nearest tenth skill, such as "Easy".
[[nodiscard]] std::string skill_name(int skill);
/// "40: Easy"
[[nodiscard]] std::string skill_label(int skill);

inline constexpr int kMoods = 20;
inline constexpr int kEfforts = 7;

/// What a skill means, in any game. The moods lie evenly from 0 to 100, the most careless first.
struct Habits {
  /// For each 1 that a mood lies below this, it gives away 1.5% of what lies between the best move
  /// and the worst, up to 1.5 times what a random move would. So a position's own values set the
  /// size of a mistake.
  int careless;
  /// Below this, it does not notice that a move lets the opponent win at once.
  int unwary;
  /// Added to the mood, this is in hundredths of the efforts below.
  int effort;
};
[[nodiscard]] Habits habits_of(int skill);

/// How far it looks, from 0, a glance at its own turn, up to kEfforts - 1.
[[nodiscard]] SearchLimits effort_limits(const Rules& rules, int effort);

/// For each cell or, with gravity, each column: whether it lies on the edge of the board.
[[nodiscard]] std::vector<int> edge_flags(const Rules& rules);

/// The result of its furthest search, with the move of each mood in `near_best`. So a move may be
/// there several times. Each search may take `seconds`.
[[nodiscard]] SearchResult search_with_skill(AlphaBeta& search, const Game& game, int skill,
                                             double seconds, bool all_scores);

/// What a skill means for a player that has no values to search with, and plays games out instead.
[[nodiscard]] std::uint64_t playouts_of_skill(int skill);

}  // namespace noughts
