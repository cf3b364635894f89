#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "game/game.hpp"
#include "game/rules.hpp"
#include "model/evaluator.hpp"

namespace noughts {

/// Scores beyond this are results, not estimates. They grow with the margin or, where all wins are
/// alike, with the moves that were left at the end, so that the search wins soonest and loses
/// latest.
inline constexpr int kProvedScore = 20'000;
/// An evaluator's scores are held within this.
inline constexpr int kLargestEstimate = 10'000;

/// Of a finished game, for the side that would move next.
template <GameRules G>
[[nodiscard]] int score_of_result(const G& game, const typename G::Position& position) {
  const int margin = game.margin(position);
  if (margin == 0) return 0;
  const int size =
      kProvedScore + std::abs(margin) + (counts_margin(game) ? 0 : game.moves_left(position));
  return margin > 0 ? size : -size;
}

/// How far a search goes. It stops at the first limit that it meets, but always looks one move
/// ahead.
struct SearchLimits {
  /// In both sides' moves.
  int depth = kMaxCells;
  /// Positions visited. Unlike time, that gives the same move on every machine.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  double seconds = std::numeric_limits<double>::infinity();
  /// Whether to look further along forced lines, and less far along those that start badly. Without
  /// it, a score is exactly the minimax of the evaluator at that depth.
  bool selective = false;
  /// Moves that score at most this much below the best are told apart from worse ones.
  std::optional<int> tolerance;
  /// A second limit on the depth, in which a turn of several moves counts once.
  std::optional<int> turns;
};

struct SearchResult {
  /// The lowest of the best moves in `near_best`.
  Move move = 0;
  /// With a tolerance, the moves within it; in a lost position, only those that block, if any does.
  /// Otherwise `move` alone.
  MoveList near_best;
  /// For each legal move, lowest first. Outside `near_best` a score is only an upper bound, unless
  /// all were asked for.
  std::vector<int> scores;
  /// The last depth that was finished.
  int depth = 0;
  /// Whether the best score is that of best play, even if it is a draw's.
  bool is_exact = false;
  std::uint64_t nodes = 0;
  /// The moves that it expects, from `move` on.
  std::vector<Move> line;
};

/// Alpha-beta over any evaluator, with iterative deepening, a transposition table and move
/// ordering. A result never depends on earlier searches.
class AlphaBeta {
 public:
  /// `evaluator` must outlive it.
  [[nodiscard]] static std::unique_ptr<AlphaBeta> make(const BitboardRules& rules,
                                                       Evaluator<Position>& evaluator);
  [[nodiscard]] static std::unique_ptr<AlphaBeta> make(const RulesFile& rules,
                                                       Evaluator<RulesFile::Position>& evaluator);
  virtual ~AlphaBeta() = default;

  /// The game must not be over. With `all_scores` it goes on past the limits to score the other
  /// moves to the depth reached, which never changes its choice.
  [[nodiscard]] virtual SearchResult search(const Game& game, const SearchLimits& limits,
                                            bool all_scores = false) = 0;
};

}  // namespace noughts
