#pragma once

#include <span>
#include <vector>

namespace noughts {

/// One move of a playout.
struct PlayoutStep {
  /// What the position after the best move is worth to the mover: the result, or else the network's
  /// estimate.
  float best_value = 0;
  /// Of the move that was made: whether it was that best one, and whether the same side moves next.
  bool was_best = true;
  bool same_mover = false;
};

/// For each of `steps`, what its position should be worth to the side to move, from -1 to 1.
/// `result` is for the side that would move after the last.
///
/// A target is the lambda-return: `discount` times a blend of the best move's value, with a share
/// of 1 - lambda, and the next position's target. A random move says nothing of how good the
/// position was, so there the best move's value stands alone.
inline std::vector<float> lambda_returns(std::span<const PlayoutStep> steps, float result,
                                         float lambda, float discount) {
  std::vector<float> targets(steps.size());
  float target = result;
  for (std::size_t i = steps.size(); i-- > 0;) {
    const PlayoutStep& step = steps[i];
    const float share = step.was_best ? lambda : 0;
    targets[i] = target =
        discount * ((1 - share) * step.best_value + share * (step.same_mover ? target : -target));
  }
  return targets;
}

}  // namespace noughts
