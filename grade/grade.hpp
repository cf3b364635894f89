#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "grade/exact_odds.hpp"
#include "grade/ladder.hpp"
#include "grade/test_set.hpp"
#include "support/progress.hpp"

namespace noughts {

/// Counts of positions. For a policy with chance in it they are expectations.
struct Tally {
  double positions = 0;
  double illegal = 0;
  /// Boards that a file of moves lacks.
  double missing = 0;
  double keeps_result = 0;
  /// Keeps the result, and also wins soonest or loses latest, or has the best margin. Not counted
  /// for labelled positions.
  double quickest = 0;
  /// A move would win at once, and another is made. Nothing if no position has such a move.
  std::optional<double> missed_wins;
  /// No move wins at once, exactly one stops a loss on the next move, and another is made. Nothing
  /// if no position is like that.
  std::optional<double> missed_blocks;
  /// Where the margin counts, this takes the place of those two: by how much the moves fall short
  /// of the best ones, in all.
  double margin_lost = 0;
};

/// Whether one of a Tally's counts is a whole number, but for rounding.
[[nodiscard]] inline bool is_whole(double count) {
  return std::abs(count - std::round(count)) < 1e-9;
}

/// A position in which the player's best move is not among TestPosition::best.
struct Mistake {
  /// As position_text() gives it.
  std::string position;
  Side side;
  /// The marks on the board or, in a rules file, the moves so far.
  int lateness;
  Move move;
  MoveList best;
  /// What the move leads to, and the best ones: see TestPosition::results. Labels do not give them.
  std::optional<int> result;
  int best_result = 0;
};

struct Grade {
  std::string player;
  Tally all;
  /// Of the positions where some move throws the result away.
  Tally critical;
  Odds first;
  Odds second;
  /// No move that it could make falls short of TestPosition::best.
  bool perfect = true;
  /// The gravest first, and among equals the earliest in the game.
  std::vector<Mistake> mistakes;
  /// What is wrong with the player: its first illegal or missing move, or why it has no grade.
  std::string error;
  /// Of somebody else's scores: the positions in which the highest was for an illegal move.
  std::optional<std::uint64_t> masked;
  /// A position that it answered in two ways, as position_phrase() gives it.
  std::optional<std::string> inconsistent;
  std::uint64_t unproved = 0;
  /// For a rules file that is too large to solve, this takes the place of the figures above.
  std::optional<Ladder> ladder;

  [[nodiscard]] bool has_figures() const { return all.positions > 0 || ladder; }
  [[nodiscard]] bool never_loses() const { return !first.losing_line && !second.losing_line; }
};

inline constexpr std::uint64_t kUsualGamesAgainstRandom = 1000;
inline constexpr int kMostRepeats = 1000;

struct GradeSettings {
  double explore = 0;
  /// On a board too large for exact odds: games from each side against `random`, or on each rung of
  /// a ladder, and their seed.
  std::optional<std::uint64_t> games;
  std::uint64_t seed = 0;
  Progress progress;
  /// How often somebody's program is asked each board. It is graded as if it picked uniformly among
  /// its different answers.
  int repeat = 1;
};

/// "perfect", "never loses", "no loss seen", "can be beaten" or "error"
[[nodiscard]] std::string verdict_of(const Grade& grade, const TestSet& test_set);

/// Throws Error if the player fails.
[[nodiscard]] Grade grade(Player& player, const TestSet& test_set,
                          const GradeSettings& settings = {});

}  // namespace noughts
