#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/listener.hpp"
#include "train/run_files.hpp"
#include "train/tabular/selfplay.hpp"

namespace noughts {

struct SelfplayRequest {
  TableMethod method = TableMethod::kQ;
  std::optional<Rules> rules;
  std::optional<std::uint64_t> episodes;
  std::optional<double> lr;
  std::optional<double> explore;
  std::optional<double> explore_end;
  std::optional<double> draw_reward;
  std::optional<std::uint64_t> seed;
  RunPaths paths;
  /// For a caller that follows the run.
  std::function<void(const SelfplayResult&)> on_episode;
};

struct TrainedTable : SelfplayResult {
  std::uint64_t seed = 0;
  double seconds = 0;
  /// Why a log or a plot could not be written.
  std::vector<std::string> failures;
};

void add_selfplay_options(OptionTable& table, SelfplayRequest& request);

/// Learns a table of values, and saves it. A run that the listener stops ends as in run_train().
[[nodiscard]] TrainedTable run_selfplay(const SelfplayRequest& request, const Listener& listener);

}  // namespace noughts
