#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/reading_options.hpp"
#include "search/solver.hpp"
#include "support/progress.hpp"

namespace noughts {

/// A position of a game with bitboards, with its right answers.
struct SolvedBoard {
  Turn turn;
  /// The moves that keep the game's result.
  MoveSet keeping = 0;
  /// The solver's answers. A labelled position has none.
  std::optional<RankedMoves> ranked;
};

struct SolvedBoards {
  std::vector<SolvedBoard> all;
  /// Positions that were drawn for a sample, but that the solver gave up on.
  std::uint64_t unsolved = 0;
  /// Whether the answers are a file's labels, which give neither results nor the quickest moves.
  bool labelled = false;

  /// `rules` must be small.
  [[nodiscard]] static SolvedBoards whole_game(const BitboardRules& rules);

  /// Each position comes from a game of its own, late enough to be solved. The moves of that game
  /// are random, but avoid a loss on the next move where they can, so that it lasts. None comes
  /// twice, so a game with few such positions gives fewer than `count`.
  [[nodiscard]] static SolvedBoards sample(const BitboardRules& rules, std::size_t count,
                                           std::uint64_t seed, const Progress& progress = {});

  /// Positions that come with their best moves, or each move's margin, are not solved. The others
  /// are, and a score that comes with one must be the solver's.
  [[nodiscard]] static SolvedBoards from_files(const BitboardRules& rules,
                                               const std::vector<std::string>& paths,
                                               ReadingOptions options, const Notes& notes,
                                               const Progress& progress = {});
};

}  // namespace noughts
