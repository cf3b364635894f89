#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/libtorch_loader.hpp"
#include "model/value_network.hpp"
#include "train/labels/lambda_returns.hpp"

namespace noughts {

/// The arithmetic of training a value network, in LibTorch.
class ValueEngine {
 public:
  virtual ~ValueEngine() = default;

  /// One step of Adam on the cross-entropy between the values and their targets. Returns that loss.
  virtual double step(std::span<const ValueExample> batch, double rate) = 0;
  [[nodiscard]] virtual ValueNetwork rounded() const = 0;
  /// Each position's score, in floats, where 1 is ValueNetwork::kScoreOfOne.
  [[nodiscard]] virtual std::vector<float> scores(std::span<const Position> positions) = 0;
  /// As Engine::state().
  [[nodiscard]] virtual std::vector<std::span<std::byte>> state() = 0;
};

/// What train/torch/ exports, as `noughts_value_engine`.
struct ValueEngineFunctions {
  std::unique_ptr<ValueEngine> (*make)(const ValueNetwork& start, int threads);
};

[[nodiscard]] inline std::unique_ptr<ValueEngine> make_value_engine(const ValueNetwork& start,
                                                                    int threads) {
  return load_torch_module<ValueEngineFunctions>("train_torch", "noughts_value_engine")
      .make(start, threads_with_room(threads));
}

}  // namespace noughts
