// Training with LibTorch: an nn::Module, autograd and torch::optim.

#include <ATen/core/ivalue.h>  // First, or Clang cannot compile LibTorch 1.13's headers as C++20.

#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adam.h>
#include <torch/optim/sgd.h>

#include "model/torch/perceptron.hpp"
#include "train/engine.hpp"
#include "train/torch/batch_slices.hpp"
#include "train/torch/losses.hpp"
#include "train/torch/own_modes.hpp"
#include "train/torch/training_state.hpp"

namespace noughts {
namespace {

using torch::Tensor;

class AutogradEngine final : public Engine {
 public:
  AutogradEngine(Settings settings, int threads)
      : settings_(std::move(settings)), threads_(threads) {}

  [[nodiscard]] EngineKind kind() const override { return EngineKind::kAutograd; }

  void start(const Network& network) override {
    rules_ = network.rules;
    parameter_count_ = network.parameters();
    model_ = in_own_modes([&] { return std::make_shared<Perceptron>(network); });
    if (settings_.optimizer == Optimizer::kAdam) {
      optimizer_ = std::make_unique<torch::optim::Adam>(model_->parameters(),
                                                        torch::optim::AdamOptions(settings_.lr));
    } else {
      optimizer_ = std::make_unique<torch::optim::SGD>(
          model_->parameters(),
          torch::optim::SGDOptions(settings_.lr).momentum(settings_.momentum));
    }
  }

  void zero_grad() override { model_->zero_grad(/*set_to_none=*/true); }

  double backward(const Batch& batch, std::span<std::uint8_t> wrong) override {
    return in_own_modes([&] {
      if (!slices(batch.picks.size()).is_one_slice()) return backward_in_slices(batch, wrong);
      const Tensor loss = summed_loss(batch, 0, batch.picks.size(), wrong) / total_weight(batch);
      loss.backward();
      return loss.item<double>();
    });
  }

  void step(double rate) override {
    optimizer_->param_groups().front().options().set_lr(rate);
    in_own_modes([&] { optimizer_->step(); }, "the step failed; try a smaller --lr");
  }

  double evaluate(const Batch& batch, std::span<std::uint8_t> wrong) override {
    const double weight = total_weight(batch);
    return in_own_modes([&] {
      return slices(batch.picks.size()).add_up<double>([&](std::size_t first, std::size_t count) {
        const torch::NoGradGuard no_gradients;
        return (summed_loss(batch, first, count, wrong) / weight).item<double>();
      });
    });
  }

  std::vector<float> scores(std::span<const Position> positions) override {
    std::vector<float> all(positions.size() * rules_.moves());
    in_own_modes([&] {
      return slices(positions.size())
          .add_up<std::size_t>([&](std::size_t first, std::size_t count) {
            const torch::NoGradGuard no_gradients;
            const Tensor rows = model_->forward(model_->encode(positions.subspan(first, count)));
            std::ranges::copy(numbers_of(rows), &all[first * rules_.moves()]);
            return count;
          });
    });
    return all;
  }

  [[nodiscard]] std::vector<Layer> weights() const override { return model_->as_layers(); }
  [[nodiscard]] std::vector<Layer> gradient() const override {
    return model_->as_layers(/*gradient=*/true);
  }

  std::vector<std::span<std::byte>> state() override {
    return in_own_modes([&] { return training_state(*optimizer_); });
  }

 private:
  /// The sum, over `count` picks from `first` on, of each example's weight times its loss.
  Tensor summed_loss(const Batch& batch, std::size_t first, std::size_t count,
                     std::span<std::uint8_t> wrong) {
    std::vector<Position> positions(count);
    std::vector<MoveSet> labels(count);
    std::vector<MoveSet> legal(count);
    std::vector<float> weights(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Example& example = batch.examples[batch.picks[first + i]];
      positions[i] = example.position;
      labels[i] = example.labels;
      legal[i] = rules_.open_moves(example.position);
      weights[i] = example.weight;
    }

    const Tensor output = model_->forward(model_->encode(positions));
    const Tensor losses =
        batch.targets.empty()
            ? move_loss(settings_.mask ? output + mask_like(output, legal) : output, labels)
            : value_loss(output, labels, batch.targets.subspan(first, count));

    if (!wrong.empty()) {
      const std::vector<float> rows = numbers_of(output);
      for (std::size_t i = 0, moves = rules_.moves(); i < count; ++i) {
        wrong[first + i] =
            is_wrong(std::span(rows).subspan(i * moves, moves), labels[i], legal[i]) ? 1 : 0;
      }
    }
    return losses.dot(at::tensor(weights));
  }

  /// Threads that each called Tensor::backward would add to the gradients in any order.
  double backward_in_slices(const Batch& batch, std::span<std::uint8_t> wrong) {
    const double weight = total_weight(batch);
    const std::vector<Tensor> parameters = model_->parameters();
    const auto whole =
        slices(batch.picks.size()).add_up<LossShare>([&](std::size_t first, std::size_t count) {
          const Tensor loss = summed_loss(batch, first, count, wrong) / weight;
          return LossShare{loss.item<double>(), torch::autograd::grad({loss}, parameters)};
        });
    for (std::size_t i = 0; i < parameters.size(); ++i)
      parameters[i].mutable_grad() = whole.gradients[i];
    return whole.loss;
  }

  [[nodiscard]] BatchSlices slices(std::size_t size) const {
    return {size, parameter_count_, threads_};
  }

  static double total_weight(const Batch& batch) {
    double total = 0;
    for (const std::uint32_t pick : batch.picks) total += batch.examples[pick].weight;
    return total;
  }

  OneThreadForEachOperation one_thread_;
  Settings settings_;
  int threads_;
  KInARow rules_;
  std::size_t parameter_count_ = 0;
  std::shared_ptr<Perceptron> model_;
  std::unique_ptr<torch::optim::Optimizer> optimizer_;
};

std::unique_ptr<Engine> make_autograd(const Settings& settings, int threads) {
  return std::make_unique<AutogradEngine>(settings, threads);
}

}  // namespace

extern "C" const AutogradFunctions noughts_autograd{make_autograd};

}  // namespace noughts
