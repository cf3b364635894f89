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

/// A view of `numbers`, which must outlive it.
template <typename Number>
Tensor view_of(std::span<Number> numbers) {
  return at::from_blob(numbers.data(), {std::ssize(numbers)}, at::dtype<Number>());
}

class TorchValueEngine final : public ValueEngine {
 public:
  TorchValueEngine(const ValueNetwork& start, const std::vector<int>& parents, int threads)
      : shape_(start),
        table_(start.layers[0], parents),
        model_(std::make_shared<PatternModule>(start)),
        parameters_(model_->parameters()),
        optimizer_(parameters_),
        // A position picks about 64 rows, which is like a dense layer of that many inputs.
        work_per_example_((64UL + start.layers[1].outputs) * start.layers[0].outputs),
        threads_(threads) {}

  double step(Batch batch, double rate) override {
    const auto take_step = [&] {
      RowTable::Picks& picks = table_.pick(batch);
      std::vector<Tensor> trained = parameters_;
      trained.push_back(table_of(picks).requires_grad_());
      const BatchSlices slices(batch.size(), work_per_example_, threads_);
      const auto whole = slices.add_up<LossShare>([&](std::size_t first, std::size_t count) {
        const Tensor odds =
            model_->forward(trained.back(), view_of(std::span(picks.rows)),
                            view_of(std::span(picks.starts).subspan(first, count + 1)));
        const Tensor loss =
            summed_loss(odds, batch.subspan(first, count)) / static_cast<double>(batch.size());
        return LossShare{loss.item<double>(), torch::autograd::grad({loss}, trained)};
      });
      for (std::size_t i = 0; i < parameters_.size(); ++i)
        parameters_[i].mutable_grad() = whole.gradients[i];
      optimizer_.param_groups().front().options().set_lr(rate);
      // Adam's averages for units that seldom fire decay into denormal numbers, which are slow.
      at::globalContext().setFlushDenormal(true);
      optimizer_.step();

      table_.take_step(whole.gradients.back().data_ptr<float>(), rate);
      at::globalContext().setFlushDenormal(false);
      model_->clamp_weights();
      return whole.loss;
    };
    return in_own_modes(take_step, "training failed; try a smaller --lr");
  }

  [[nodiscard]] ValueNetwork rounded() const override {
    ValueNetwork network = shape_;
    table_.write_to(network.layers[0]);
    model_->write_to(network);
    return network;
  }

  std::vector<float> scores(Batch batch) override {
    RowTable::Picks& picks = table_.pick(batch);
    return in_own_modes([&] {
      return numbers_of(model_->forward(table_of(picks), view_of(std::span(picks.rows)),
                                        view_of(std::span(picks.starts))));
    });
  }

  std::vector<std::span<std::byte>> state() override {
    std::vector<std::span<std::byte>> memory =
        in_own_modes([&] { return training_state(optimizer_); });
    std::ranges::copy(table_.state(), std::back_inserter(memory));
    return memory;
  }

 private:
  [[nodiscard]] Tensor table_of(RowTable::Picks& picks) const {
    const std::int64_t width = shape_.layers[0].outputs;
    return at::from_blob(picks.table.data(), {std::ssize(picks.table) / width, width}, at::kFloat);
  }

  static Tensor summed_loss(const Tensor& odds, Batch examples) {
    std::vector<float> chances(examples.size());
    for (std::size_t i = 0; i < examples.size(); ++i) chances[i] = (1 + examples[i]->target) / 2;
    return torch::binary_cross_entropy_with_logits(odds, at::tensor(chances), {}, {},
                                                   at::Reduction::Sum);
  }

  OneThreadForEachOperation one_thread_;
  ValueNetwork shape_;
  RowTable table_;
  std::shared_ptr<PatternModule> model_;
  std::vector<Tensor> parameters_;
  torch::optim::Adam optimizer_;
  std::size_t work_per_example_;
  int threads_;
};

std::unique_ptr<ValueEngine> make(const ValueNetwork& start, const std::vector<int>& parents,
                                  int threads) {
  return in_own_modes([&] { return std::make_unique<TorchValueEngine>(start, parents, threads); });
}

}  // namespace

extern "C" const ValueEngineFunctions noughts_value_engine{make};

}  // namespace noughts
