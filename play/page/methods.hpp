#pragma once

#include <memory>
#include <string>
#include <vector>

#include "infer/player.hpp"
#include "play/page/watch.hpp"
#include "support/json.hpp"
#include "train/curve.hpp"

namespace noughts {

/// What this build can train on this board, each with its `knobs` and their usual values, and the
/// further `options` of its verb.
[[nodiscard]] Json methods_for(const BitboardRules& rules);
/// The highest value of each knob.
[[nodiscard]] Json knob_limits(const BitboardRules& rules);

struct TrainedPlayer {
  std::unique_ptr<Player> player;
  Curve curve;
  /// A sentence on the run, and then any advice. They speak of knobs, and not of flags.
  std::vector<std::string> notes;
};

/// Gets a copy of the player a few times a second while it trains. It may be empty.
using OnCopy = std::function<void(TrainedPlayer)>;

/// A request to train whose knobs have been checked.
struct TrainingPlan {
  double seconds;
  std::function<TrainedPlayer(const Watch&, const OnCopy&)> run;
};

/// `request` has a method's id, each of its knobs, and any of its `options` as text. Any other
/// setting is refused.
[[nodiscard]] TrainingPlan plan_training(const BitboardRules& rules, const Json& request);

/// A TD table or a Q table of tic-tac-toe, with the usual knobs.
[[nodiscard]] std::unique_ptr<Player> ready_table(const std::string& method, std::uint64_t seed);

}  // namespace noughts
