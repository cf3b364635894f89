#pragma once

#include <cstdint>
#include <functional>

#include "game/game.hpp"
#include "model/value_table.hpp"
#include "support/progress.hpp"
#include "train/curve.hpp"

namespace noughts {

struct SelfplaySettings {
  TableMethod method = TableMethod::kQ;
  std::uint64_t episodes = 200'000;
  double lr = 1;
  /// The chance of a random move in the first game. It falls exponentially to `explore_end`.
  double explore = 1;
  double explore_end = 0.1;
  double draw_reward = 0;
  std::uint64_t seed = 0;

  [[nodiscard]] static SelfplaySettings defaults(TableMethod method);
  /// Sets both ends, so that TD keeps one rate, and Q's never rises, unless `last` says otherwise.
  void set_exploration(std::optional<double> first, std::optional<double> last);
};

/// Updates `table` backwards through a finished game, at `rate`. Returns the mean size of a change.
///
/// Q: a move's target is the reward if it ends the game, and otherwise minus the best value of the
/// next position. TD: each position that a side moved to has as its target the next one that the
/// side moved to, or in the end its reward.
double learn_from(ValueTable& table, const GameRecord& game, double rate);

struct SelfplayResult {
  ValueTable table;
  std::uint64_t episodes = 0;  ///< Fewer than asked for, if it was stopped.
  Curve curve;
};

[[nodiscard]] SelfplayResult selfplay(
    const KInARow& rules, const SelfplaySettings& settings, const Progress& progress = {},
    const std::function<bool()>& should_stop = {},
    const std::function<void(const SelfplayResult&)>& on_episode = {});

}  // namespace noughts
