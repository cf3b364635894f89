#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "records/reading_options.hpp"
#include "search/solver.hpp"
#include "support/progress.hpp"

namespace noughts {

inline constexpr std::size_t kDefaultSample = 500;

/// A position with its right answers.
struct TestPosition {
  Turn turn;
  MoveSet legal = 0;
  /// The moves that keep the game's result.
  MoveSet keeping = 0;
  /// The solver's answers. A labelled position has none.
  std::optional<RankedMoves> ranked;

  /// The moves that are not mistakes, as far as is known.
  [[nodiscard]] MoveSet best() const { return ranked ? ranked->quickest : keeping; }
  /// Whether some move throws the result away.
  [[nodiscard]] bool is_critical() const { return keeping != legal; }
};

/// The positions on which players are graded.
struct TestSet {
  Rules rules;
  std::vector<TestPosition> positions;
  /// Whether they are all the game's positions.
  bool whole = false;
  /// Positions that were drawn for a sample, but that the solver gave up on.
  std::uint64_t unsolved = 0;
  /// Whether the answers are a file's labels, which give neither results nor the quickest moves.
  bool labelled = false;

  /// `rules` must be small.
  [[nodiscard]] static TestSet whole_game(const Rules& rules);
  /// Each position comes from a game of its own, late enough to be solved. The moves of that game
  /// are random, but avoid a loss on the next move where they can, so that it lasts. None comes
  /// twice, so a game with few such positions gives fewer than `count`.
  [[nodiscard]] static TestSet sample(const Rules& rules, std::size_t count, std::uint64_t seed,
                                      const Progress& progress = {});
  /// The whole game if it is small and no `count` is given, and otherwise a sample.
  [[nodiscard]] static TestSet usual(const Rules& rules, std::optional<std::size_t> count,
                                     std::uint64_t seed, const Progress& progress = {}) {
    if (rules.is_small() && !count) return whole_game(rules);
    return sample(rules, count.value_or(kDefaultSample), seed, progress);
  }

  /// Positions that come with their best moves, or each move's margin, are not solved. The others
  /// are, and a score that comes with one must be the solver's.
  [[nodiscard]] static TestSet from_files(const Rules& rules, const std::vector<std::string>& paths,
                                          ReadingOptions options, const Notes& notes,
                                          const Progress& progress = {});
};

}  // namespace noughts
