#pragma once

#include "model/value_network.hpp"
#include "support/random.hpp"

namespace noughts {

/// Its weights are large enough that some units reach their ceiling.
inline ValueNetwork random_value_network(const Rules& rules, const std::vector<int>& hidden,
                                         std::shared_ptr<const FilePatterns> patterns = nullptr) {
  ValueNetwork network(rules, hidden, std::move(patterns));
  Random random(1);
  const auto draw = [&](int most) { return static_cast<int>(random.below(2 * most + 1)) - most; };
  for (IntegerLayer& layer : network.layers) {
    const bool first = &layer == network.layers.data();
    for (std::int16_t& weight : layer.weights) weight = draw(first ? 300 : 40);
    for (std::int32_t& bias : layer.biases) bias = draw(first ? 300 : 30'000);
  }
  return network;
}

}  // namespace noughts
