#include "infer/minimax_player.hpp"

#include <algorithm>

#include "game/move_choice.hpp"

namespace noughts {

MinimaxPlayer::MinimaxPlayer(std::string name, const BitboardRules& rules, std::optional<int> depth,
                             double seconds)
    : Player(std::move(name), rules),
      depth_(depth),
      seconds_(rules.is_small() ? Budget().seconds : seconds),
      solver_(Solver::make(rules)) {}

Evaluation MinimaxPlayer::evaluate(const Game& game) {
  const Position position = game.position();
  stopwatch_ = {};
  const int free = bitboards().cells() - position.marks();
  if (depth_ && *depth_ < free) return deepen(position, *depth_);

  if (const auto exact = solver_->move_scores(position, {.seconds = 0.75 * allowed_of(seconds_)})) {
    const std::vector<float> scores(exact->begin(), exact->end());
    return {best_move(bitboards().legal_moves(position), scores), scores};
  }
  Evaluation evaluation = deepen(position, free);
  // Among moves that all look level, the lowest would be a poor choice.
  if (evaluation.unproved())
    evaluation.move = best_move(evaluation.undecided, bitboards().rate_moves(position));
  return evaluation;
}

Evaluation MinimaxPlayer::deepen(Position position, int deepest) {
  const MoveSet legal = bitboards().legal_moves(position);
  Evaluation evaluation{.values = std::vector<float>(bitboards().moves())};
  for (int depth = bitboards().is_small() ? deepest : 1; depth <= deepest; ++depth) {
    const auto scores =
        solver_->scores_at_depth(position, depth, {allowed_of(seconds_) - stopwatch_.seconds()});
    if (!scores) {
      for (const Move move : Members(legal)) {
        if (evaluation.values[move] == 0) evaluation.undecided |= bit(move);
      }
      break;
    }
    evaluation.values.assign(scores->begin(), scores->end());
  }
  evaluation.move = best_move(legal, evaluation.values);
  return evaluation;
}

}  // namespace noughts
