// How ValueWeights lays a network out for the kernel.

#include <cstring>

#include "model/value_kernel.hpp"

namespace noughts {

ValueWeights::ValueWeights(const ValueNetwork& network)
    : rows(network.layers[0].weights.size() / ValueNetwork::kUnitsPerVector),
      pairs(network.layers[1].weights.size() / ValueNetwork::kUnitsPerVector),
      second_biases(network.layers[1].biases),
      last(network.layers[2]) {
  std::memcpy(rows.data(), network.layers[0].weights.data(), rows.size() * sizeof(Block));
  const IntegerLayer& second = network.layers[1];
  for (int input = 0; input < second.inputs; ++input) {
    for (int output = 0; output < second.outputs; ++output) {
      const int at = 2 * (input / 2 * second.outputs + output) + input % 2;
      pairs[at / ValueNetwork::kUnitsPerVector].lanes[at % ValueNetwork::kUnitsPerVector] =
          second.weights[input * second.outputs + output];
    }
  }
}

}  // namespace noughts
