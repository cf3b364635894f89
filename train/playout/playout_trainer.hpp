#pragma once

#include <optional>

#include "model/value_network.hpp"
#include "train/hooks.hpp"
#include "train/playout/matches.hpp"
#include "train/playout/start_positions.hpp"
#include "train/recipe.hpp"

namespace noughts {

struct PlayoutResult {
  ValueNetwork network;
  /// Positions that the playouts went through.
  std::uint64_t examples = 0;
  std::uint64_t steps = 0;
  /// The mean over the last steps.
  double loss = 0;
  double seconds = 0;
  bool stopped = false;
  Curve curve;
  /// Against its own weights of half way through, unless it was too short to tell or was stopped.
  std::optional<MatchScore> late_gain;
  /// What a rules file did wrong, if that is what stopped the run.
  std::string fault;
};

/// Trains a value network on games that it plays on from `starts` by itself, from new weights or
/// those of `start`. It sees no solver and no other player. Throws Error if the loss stops being
/// finite, or the network ends up unable to tell moves apart.
[[nodiscard]] PlayoutResult train_by_playouts(const Rules& rules, const Settings& settings,
                                              const StartPositions& starts, int threads,
                                              const TrainingHooks& hooks = {},
                                              const std::optional<ValueNetwork>& start = {});

}  // namespace noughts
