#pragma once

#include <algorithm>
#include <cmath>

#include <span>
#include "train/playout/matches.hpp"
#include "train/random_streams.hpp"

namespace noughts {

/// How strong a run's network has become, in Elo points above its first weights. The loss says
/// little of that, since the targets move with the network.
///
/// It plays a short match against an earlier copy of itself. A one-sided match measures nothing, so
/// the copy is replaced whenever it falls far behind.
class Strength {
 public:
  Strength(ValueNetwork first, std::uint64_t seed) : rival_(std::move(first)), seed_(seed) {}

  double measure(const ValueNetwork& network, std::uint64_t step, std::uint64_t enough_moves) {
    constexpr double kFarAhead = 0.65;
    const auto [share, games] =
        score_against(network, rival_, enough_moves, Random(seed_, kFirstStrengthStream + step));
    const double score = std::clamp(share, 0.5 / games, 1 - 0.5 / games);
    const double elo = rival_elo_ + 400 * std::log10(score / (1 - score));
    if (score > kFarAhead) {
      rival_ = network;
      rival_elo_ = elo;
    }
    return elo;
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(rival_elo_);
    for (IntegerLayer& layer : rival_.layers)
      archive(std::span(layer.weights), std::span(layer.biases));
  }

 private:
  ValueNetwork rival_;
  double rival_elo_ = 0;
  std::uint64_t seed_;
};

}  // namespace noughts
