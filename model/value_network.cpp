#include "model/value_network.hpp"

#include "model/network.hpp"
#include "model/patterns.hpp"
#include "support/limits.hpp"

namespace noughts {

void ValueNetwork::require_hidden(const std::vector<int>& hidden) {
  const auto fits = [&](int layer) {
    return hidden[layer] > 0 && hidden[layer] <= kWidest[layer] &&
           hidden[layer] % kUnitsPerVector == 0;
  };
  if (hidden.size() != 2 || !fits(0) || !fits(1)) {
    fail(
        "a value network has two hidden layers, of at most {} and {} units, each a multiple of {}, "
        "such as 128,32. {} is not that.",
        kWidest[0], kWidest[1], kUnitsPerVector, join(hidden, ","));
  }
}

ValueNetwork::ValueNetwork(const Rules& game, const std::vector<int>& hidden,
                           std::shared_ptr<const FilePatterns> inputs)
    : rules(game), patterns(std::move(inputs)) {
  require_hidden(hidden);
  const std::array sizes{patterns ? patterns->rows() : Patterns(*rules.bitboards()).rows(),
                         hidden[0], hidden[1], 1};
  for (std::size_t i = 0; i < layers.size(); ++i) {
    layers[i] = {sizes[i], sizes[i + 1],
                 std::vector<std::int16_t>(static_cast<std::size_t>(sizes[i]) * sizes[i + 1]),
                 std::vector<std::int32_t>(sizes[i + 1])};
  }
  require_few_enough(parameters());
}

std::size_t ValueNetwork::parameters() const {
  std::size_t total = 0;
  for (const IntegerLayer& layer : layers) total += layer.weights.size() + layer.biases.size();
  return total;
}

}  // namespace noughts
