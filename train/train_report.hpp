#pragma once

#include <string>
#include <vector>

#include "train/playout/playout_trainer.hpp"
#include "train/trainer.hpp"

namespace noughts {

/// What `train` says of a finished run.
struct TrainReport {
  std::string json;
  std::string text;
  std::vector<std::string> notes;
  /// A better way to train, if this one cannot play well.
  std::string advice;
};

[[nodiscard]] TrainReport report_on(const TrainingResult& result, const Settings& settings,
                                    const DataSummary& data, EngineKind engine);
[[nodiscard]] TrainReport report_on(const PlayoutResult& result, const Settings& settings,
                                    const DataSummary& data);

}  // namespace noughts
