#pragma once

#include <functional>

#include "model/network.hpp"
#include "support/progress.hpp"
#include "support/stopwatch.hpp"
#include "train/checkpoint.hpp"
#include "train/curve.hpp"

namespace noughts {

/// How a run is watched, stopped and kept. Each may be left out.
struct TrainingHooks {
  Progress progress;
  /// Asked at each step. Training then ends with the weights that it has.
  std::function<bool()> should_stop;
  /// Gets the learning curve whenever it has grown. Without it, none is kept.
  std::function<void(const Curve&)> on_curve;
  /// At each step of a network that scores moves: gets a function that gives it as it stands.
  std::function<void(const std::function<Network()>&)> on_step;
  Checkpoint* checkpoint = nullptr;
  /// What a time limit counts from.
  Stopwatch clock;
};

}  // namespace noughts
