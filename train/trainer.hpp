#pragma once

#include <cstdint>
#include <optional>

#include "support/progress.hpp"
#include "train/curve.hpp"
#include "train/engine.hpp"
#include "train/hooks.hpp"
#include "train/labels/training_set.hpp"

namespace noughts {

struct TrainingResult {
  Network network;
  std::uint64_t examples = 0;
  std::uint64_t steps = 0;
  int restarts = 0;
  /// Of the final weights, over all examples, with no boost.
  double loss = 0;
  /// The examples whose best legal move is not among their labels. Fitted labels have no such
  /// count.
  std::optional<std::uint64_t> wrong;
  /// With none wrong: how many are not safe yet from rounding, to 8 bits or in another runtime.
  std::uint64_t fragile = 0;
  std::optional<double> holdout_loss;
  std::optional<double> holdout_accuracy;
  double seconds = 0;
  bool stopped = false;
  Curve curve;
};

/// Fits a network to `data`, from new weights or those of `start`, which has the settings' shape.
/// Throws Error if the loss stops being finite, or the scores stop depending on the position.
///
/// Where the labels agree with each other, it stops once no example is wrong or fragile, starts
/// afresh after 500 steps with no new lowest count of those, and at its limit returns the weights
/// that had the fewest.
[[nodiscard]] TrainingResult train(const KInARow& rules, const Settings& settings, TrainingSet data,
                                   Engine& engine, const TrainingHooks& hooks = {},
                                   const std::optional<Network>& start = {});

}  // namespace noughts
