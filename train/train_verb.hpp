#pragma once

#include <optional>
#include <string>

#include "model/model_file.hpp"
#include "records/record_source.hpp"
#include "support/machine.hpp"
#include "train/recipe_settings.hpp"
#include "train/run_files.hpp"
#include "train/train_report.hpp"

namespace noughts {

struct TrainRequest {
  RecordSource source;
  std::optional<Rules> rules;
  std::optional<Recipe> recipe;
  RecipeChanges changes;
  std::optional<std::uint64_t> epochs;
  std::optional<std::uint64_t> steps;
  std::optional<double> seconds;
  std::optional<double> holdout;
  std::optional<std::uint64_t> seed;
  std::optional<EngineKind> engine;
  int threads = usable_cores();

  std::string from;
  std::string checkpoint;
  double checkpoint_seconds = 60;
  RunPaths paths;
  /// For a caller that follows the run by `on_curve` or `on_step`. The verb sets the others.
  TrainingHooks hooks;
};

struct TrainedModel {
  ModelFile model;
  Curve curve;
  TrainReport report;
  /// Why a log, a plot or a checkpoint could not be written.
  std::vector<std::string> failures;
};

void add_train_options(OptionTable& table, TrainRequest& request);

/// From records to a saved model: it reads, labels, trains and saves. If the listener stops a run
/// that has an output, the weights so far go beside that, and an Error says where.
[[nodiscard]] TrainedModel run_train(const TrainRequest& request, const Listener& listener);

}  // namespace noughts
