#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/model_file.hpp"
#include "train/hooks.hpp"
#include "train/recipe.hpp"
#include "train/train_report.hpp"

namespace noughts {

struct TrainedModel {
  ModelFile model;
  Curve curve;
  TrainReport report;
  /// Why the games cannot train good play, if they cannot.
  std::vector<DataWarning> warnings;
  bool stopped = false;
};

/// What `noughts train` does for a .json model, on games that come from a function instead of a
/// file: `game(i)` for each i below `count`. The hooks also watch and stop the reading.
[[nodiscard]] TrainedModel train_on_games(const Rules& rules, const Settings& settings,
                                          std::uint64_t count,
                                          const std::function<GameRecord(std::uint64_t)>& game,
                                          int threads, TrainingHooks hooks);

}  // namespace noughts
