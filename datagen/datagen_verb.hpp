#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

#include "datagen/shard.hpp"
#include "support/listener.hpp"
#include "support/machine.hpp"
#include "support/option_table.hpp"

namespace noughts {

struct DatagenRequest {
  std::optional<Rules> rules;
  std::uint64_t games = 20'000;
  Keep keep = Keep::kSecondWins;
  std::optional<std::uint64_t> seed;
  Shard shard;
  int threads = std::min(usable_cores(), 4);

  std::string output;
  RecordFormat format = RecordFormat::kGames;
  /// Gets each game that is kept, for a caller that wants them in memory.
  std::function<void(const GameRecord&)> visit;
};

void add_datagen_options(OptionTable& table, DatagenRequest& request);

/// Plays random games, and writes those that it keeps.
void run_datagen(const DatagenRequest& request, const Listener& listener);

}  // namespace noughts
