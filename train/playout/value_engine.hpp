#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/libtorch_loader.hpp"
#include "train/playout/row_table.hpp"

namespace noughts {

/// The arithmetic of training a value network, in LibTorch.
class ValueEngine {
 public:
  using Batch = std::span<const ValueExample* const>;

  virtual ~ValueEngine() = default;

  /// One step of Adam on the cross-entropy between the values and their targets. Returns that loss.
  virtual double step(Batch batch, double rate) = 0;
  [[nodiscard]] virtual ValueNetwork rounded() const = 0;
  /// Each example's score, in floats, where 1 is ValueNetwork::kScoreOfOne.
  [[nodiscard]] virtual std::vector<float> scores(Batch batch) = 0;
  /// As Engine::state().
  [[nodiscard]] virtual std::vector<std::span<std::byte>> state() = 0;
};

/// What train/torch/ exports, as `noughts_value_engine`.
struct ValueEngineFunctions {
  std::unique_ptr<ValueEngine> (*make)(const ValueNetwork& start, const std::vector<int>& parents,
                                       int threads);
};

/// See RowTable for `parents`.
[[nodiscard]] inline std::unique_ptr<ValueEngine> make_value_engine(const ValueNetwork& start,
                                                                    const std::vector<int>& parents,
                                                                    int threads) {
  return load_torch_module<ValueEngineFunctions>("train_torch", "noughts_value_engine")
      .make(start, parents, threads_with_room(threads));
}

}  // namespace noughts
