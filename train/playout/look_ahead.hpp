#pragma once

#include "game/shortlist.hpp"
#include "model/value_evaluator.hpp"

namespace noughts {

/// Above any estimate, and a value of 1.
inline constexpr int kWinScore = 1 << 24;

/// Of a finished game, for the side that would move next.
template <GameRules G>
[[nodiscard]] int final_score(const G& game, const typename G::Position& position) {
  return (counts_margin(game) ? game.points_per_margin() : kWinScore) * game.margin(position);
}

struct BestMove {
  Move move = 0;
  int score = -kWinScore - 1;
};
/// From the best down.
using BestMoves = std::array<BestMove, Shortlist::kKept>;

/// How a network plays in training: it takes the move that leads to the best score.
template <GameRules G>
[[nodiscard]] BestMoves look_one_move_ahead(const G& game, ValueEvaluatorOf<G>& evaluator,
                                            const typename G::Position& position,
                                            const typename G::Moves& legal) {
  if constexpr (BitboardGame<G>) {
    if (const MoveSet wins = counts_margin(game) ? 0 : game.winning_moves(position); wins != 0)
      return {{{lowest(wins), kWinScore}}};
  }
  BestMoves best;
  for (const Move move : legal) {
    const auto child = game.play(position, move);
    const int score =
        child.for_parent(game.has_ended(child.position) ? final_score(game, child.position)
                                                        : evaluator.score(child.position));
    if (score <= best.back().score) continue;
    auto place = best.end() - 1;
    for (; place != best.begin() && score > place[-1].score; --place) place[0] = place[-1];
    *place = {move, score};
    if (score == kWinScore) break;
  }
  return best;
}

}  // namespace noughts
