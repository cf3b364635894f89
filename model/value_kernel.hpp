#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/value_network.hpp"
#include "support/module.hpp"

namespace noughts {

// The inner loops of a value network, on the best vector instructions that this processor has.

/// A network's weights, laid out for update_and_score().
struct ValueWeights {
  explicit ValueWeights(const ValueNetwork& network);

  /// Whole vectors, which never straddle a cache line.
  struct alignas(2 * ValueNetwork::kUnitsPerVector) Block {
    std::array<std::int16_t, ValueNetwork::kUnitsPerVector> lanes;
  };

  std::vector<Block> rows;
  /// The second layer's weights for inputs 0 and 1 side by side, output by output; then for 2 and
  /// 3, and so on.
  std::vector<Block> pairs;
  std::vector<std::int32_t> second_biases;
  IntegerLayer last;
};

/// Position i picks the `rows` from `starts[i]` up to `starts[i + 1]`.
struct PickedRows {
  const std::int32_t* rows;
  const std::int32_t* starts;

  [[nodiscard]] std::span<const std::int32_t> of(std::size_t position) const {
    return {rows + starts[position], rows + starts[position + 1]};
  }
};

/// One step of Adam for one row. Both rates are corrected for how few steps the row has taken.
struct AdamStep {
  static constexpr float kMeanDecay = 0.9F;
  static constexpr float kSquareDecay = 0.999F;

  float rate;
  float square_scale;
};

struct ValueKernel {
  /// Adds some rows to `sums` and takes others off, and returns the network's score for the result.
  int (*update_and_score)(const ValueWeights& weights, std::span<const std::int32_t> added,
                          std::span<const std::int32_t> removed, std::span<std::int16_t> sums);
  /// The first layer in floats, for training. `table` and `units` have rows as long as `biases`.
  void (*sum_rows)(PickedRows picked, const float* table, std::span<const float> biases,
                   std::span<float> units);
  /// The way back: adds the `slopes` of the `units` that are not at a bound to those of their rows
  /// and biases.
  void (*spread_slopes)(PickedRows picked, std::span<const float> units,
                        std::span<const float> slopes, float* of_table, std::span<float> of_biases);

  // These work on one row of the first layer.
  void (*add_rows)(const float* one, const float* other, std::span<float> sum);
  /// Their sum, in the whole numbers of a ValueNetwork.
  void (*round_rows)(const float* one, const float* other, std::span<std::int16_t> sum);
  /// `averages` has those of the slopes, and then those of their squares.
  void (*take_adam_step)(const float* slopes, AdamStep step, float* averages,
                         std::span<float> weights);
};

[[nodiscard]] inline const ValueKernel& value_kernel() {
  static const auto& kernel =
      load_module<ValueKernel>("model_kernel", "noughts_value_kernel", "Highway");
  return kernel;
}

}  // namespace noughts
