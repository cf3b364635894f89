// Training a value network with LibTorch.

#include <ATen/core/ivalue.h>  // First, or Clang cannot compile LibTorch 1.13's headers as C++20.

#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adam.h>

#include "model/torch/pattern_module.hpp"
#include "model/torch/tensors.hpp"
#include "train/playout/value_engine.hpp"
#include "train/torch/batch_slices.hpp"
#include "train/torch/own_modes.hpp"
#include "train/torch/training_state.hpp"

namespace noughts {
namespace {

using torch::Tensor;

class TorchValueEngine final : public ValueEngine {
 public:
  TorchValueEngine(const ValueNetwork& start, int threads)
      : model_(std::make_shared<PatternModule>(start)),
        parameters_(model_->parameters()),
        optimizer_(parameters_),
        // A position picks about 64 rows, which is like a dense layer of that many inputs.
        work_per_example_((64UL + start.layers[1].outputs) * start.layers[0].outputs),
        threads_(threads) {}

  double step(std::span<const ValueExample> batch, double rate) override {
    const auto take_step = [&] {
      const BatchSlices slices(batch.size(), work_per_example_, threads_);
      const auto whole = slices.add_up<LossShare>([&](std::size_t first, std::size_t count) {
        const Tensor loss =
            summed_loss(batch.subspan(first, count)) / static_cast<double>(batch.size());
        return LossShare{loss.item<double>(), torch::autograd::grad({loss}, parameters_)};
      });
      for (std::size_t i = 0; i < parameters_.size(); ++i)
        parameters_[i].mutable_grad() = whole.gradients[i];

      optimizer_.param_groups().front().options().set_lr(rate);
      // Adam's averages for rows that are seldom picked decay into denormal numbers, which are
      // slow.
      at::globalContext().setFlushDenormal(true);
      optimizer_.step();
      at::globalContext().setFlushDenormal(false);
      model_->clamp_weights();
      return whole.loss;
    };
    return in_own_modes(take_step, "training failed; try a smaller --lr");
  }

  [[nodiscard]] ValueNetwork rounded() const override { return model_->rounded(); }

  std::vector<float> scores(std::span<const Position> positions) override {
    return in_own_modes([&] { return numbers_of(model_->forward(positions)); });
  }

  std::vector<std::span<std::byte>> state() override {
    return in_own_modes([&] { return training_state(optimizer_); });
  }

 private:
  Tensor summed_loss(std::span<const ValueExample> examples) {
    std::vector<Position> positions(examples.size());
    std::vector<float> chances(examples.size());
    for (std::size_t i = 0; i < examples.size(); ++i) {
      positions[i] = examples[i].position;
      chances[i] = (1 + examples[i].target) / 2;
    }
    return torch::binary_cross_entropy_with_logits(model_->forward(positions), at::tensor(chances),
                                                   {}, {}, at::Reduction::Sum);
  }

  OneThreadForEachOperation one_thread_;
  std::shared_ptr<PatternModule> model_;
  std::vector<Tensor> parameters_;
  torch::optim::Adam optimizer_;
  std::size_t work_per_example_;
  int threads_;
};

std::unique_ptr<ValueEngine> make(const ValueNetwork& start, int threads) {
  return in_own_modes([&] { return std::make_unique<TorchValueEngine>(start, threads); });
}

}  // namespace

extern "C" const ValueEngineFunctions noughts_value_engine{make};

}  // namespace noughts
