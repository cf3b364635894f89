#pragma once

#include <functional>
#include <memory>

#include "grade/position_graph.hpp"
#include "grade/solved_boards.hpp"

namespace noughts {

inline constexpr std::size_t kDefaultSample = 500;

/// A position with its right answers.
struct TestPosition {
  Game game;
  /// The moves that keep the game's result.
  MoveList keeping;
  /// Those that also win soonest, lose latest or have the best margin, as far as that is known.
  MoveList best;
  /// Those that win at once. Where there are none: the only one that stops a loss at once, if any.
  MoveList wins;
  MoveList blocks;
  /// For each legal move, what it leads to: above 0 a win, and below 0 a loss. Where the margin
  /// counts it is that. A labelled position has none.
  std::vector<int> results;

  /// Whether some move throws the result away.
  [[nodiscard]] bool is_critical() const { return keeping.size() < game.move_count(); }
};

/// The positions on which players are graded. A rules file that is too large to solve has none.
struct TestSet {
  /// Small games with bitboards, and any that come from a sample or from files.
  TestSet(const Rules& game, SolvedBoards solved, bool is_whole = false);

  /// All positions, if the game has few enough and no `count` is given. Otherwise a sample, if the
  /// game has a solver.
  [[nodiscard]] static TestSet usual(const Rules& rules, std::optional<std::size_t> count = {},
                                     std::uint64_t seed = 0, const Progress& progress = {});

  [[nodiscard]] std::size_t size() const {
    return scores.empty() ? boards.all.size() : scores.size();
  }
  /// Gives them all to `visit`: those of a rules file some thousands at a time, and others at once.
  void for_each_part(const std::function<void(std::span<const TestPosition>)>& visit) const;

  Rules rules;
  SolvedBoards boards;
  /// Whether they are all the game's positions.
  bool whole = false;
  /// Null unless the game is small enough for exact odds.
  std::shared_ptr<const PositionGraph> graph;
  /// Of a rules file: solve_graph()'s.
  std::vector<int> scores;
};

}  // namespace noughts
