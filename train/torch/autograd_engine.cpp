// The reference engine: torch::nn layers, autograd and torch::optim.

#include <ATen/core/ivalue.h>  // First, or Clang cannot compile LibTorch 1.13's headers as C++20.

#include <ATen/Parallel.h>
#include <dlfcn.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/nn/modules/linear.h>
#include <torch/optim/adam.h>
#include <torch/optim/sgd.h>
#include <torch/utils.h>

#include <algorithm>
#include <future>
#include <numeric>

#include "model/torch/torch_errors.hpp"
#include "train/engine.hpp"

namespace noughts {
namespace {

using torch::Tensor;

/// A batch is worked through in slices: none so large that it needs much memory, and none so small
/// that a thread for it costs more than it saves.
constexpr std::size_t kLargestSlice = 8192;
constexpr std::size_t kLeastWorkForAThread = 5'000'000;  // Examples times parameters.
constexpr float kLowest = -1e30F;

/// LibTorch's and OpenBLAS's own thread pools fight over the cores when the matrices are small.
/// Giving each thread a slice of the batch to itself is faster.
void use_one_thread_for_each_operation() {
  at::set_num_threads(1);
  if (void* set_threads = ::dlsym(RTLD_DEFAULT, "openblas_set_num_threads")) {
    reinterpret_cast<void (*)(int)>(set_threads)(1);
  }
}

std::vector<float> numbers_of(const Tensor& tensor) {
  const Tensor dense = tensor.detach().contiguous();
  return {dense.data_ptr<float>(), dense.data_ptr<float>() + dense.numel()};
}

struct Perceptron : torch::nn::Module {
  explicit Perceptron(const Network& network) : activation(network.activation) {
    const torch::NoGradGuard no_gradients;
    for (const Layer& layer : network.layers) {
      torch::nn::Linear linear(layer.inputs, layer.outputs);
      linear->weight.copy_(torch::tensor(layer.weights).reshape_as(linear->weight));
      linear->bias.copy_(torch::tensor(layer.biases));
      layers.emplace_back(register_module(std::to_string(layers.size()), linear));
    }
  }

  /// A score for each move; the softmax is part of the loss.
  Tensor forward(Tensor x) {
    for (std::size_t i = 0; i + 1 < layers.size(); ++i) {
      x = layers[i](x);
      x = activation == Activation::kRelu ? x.relu_() : x.sigmoid_();
    }
    return layers.back()(x);
  }

  Activation activation;
  std::vector<torch::nn::Linear> layers;
};

class AutogradEngine final : public Engine {
 public:
  AutogradEngine(Settings settings, int threads)
      : settings_(std::move(settings)), threads_(threads) {
    use_one_thread_for_each_operation();
  }

  void start(const Network& network) override {
    network_ = network;
    encoder_ = network.encoder();
    model_ = std::make_shared<Perceptron>(network);
    parameters_ = model_->parameters();
    if (settings_.optimizer == Optimizer::kAdam) {
      optimizer_ = std::make_unique<torch::optim::Adam>(parameters_,
                                                        torch::optim::AdamOptions(settings_.lr));
    } else {
      optimizer_ = std::make_unique<torch::optim::SGD>(
          parameters_, torch::optim::SGDOptions(settings_.lr).momentum(settings_.momentum));
    }
  }

  [[nodiscard]] std::vector<Layer> weights() const override {
    return as_layers([](const Tensor& parameter) { return parameter; });
  }
  [[nodiscard]] std::vector<Layer> gradient() const override {
    return as_layers([](const Tensor& parameter) { return parameter.grad(); });
  }

  double evaluate(const Batch& batch, std::span<std::uint8_t> wrong) override {
    return pass(batch, wrong, false);
  }
  double differentiate(const Batch& batch, std::span<std::uint8_t> wrong) override {
    return pass(batch, wrong, true);
  }

  void descend(double rate) override {
    with_torch_errors("the step failed; try a smaller --lr", [&] {
      optimizer_->param_groups().front().options().set_lr(rate);
      optimizer_->step();
    });
  }

 private:
  /// A slice's share of the loss, and of each parameter's gradient.
  struct Share {
    double loss = 0;
    std::vector<Tensor> gradients;

    void add(const Share& more) {
      loss += more.loss;
      if (gradients.empty()) {
        gradients = more.gradients;
      } else {
        for (std::size_t i = 0; i < more.gradients.size(); ++i) gradients[i] += more.gradients[i];
      }
    }
  };

  double pass(const Batch& batch, std::span<std::uint8_t> wrong, bool learn) {
    double total_weight = 0;
    for (const std::uint32_t pick : batch.picks) total_weight += batch.examples[pick].weight;
    const std::size_t size = batch.picks.size();
    const std::size_t workers =
        std::clamp<std::size_t>(size * network_.parameters() / kLeastWorkForAThread, 1, threads_);

    const auto work = [&](std::size_t worker) {
      const torch::AutoGradMode gradients(learn);
      Share share;
      const std::size_t end = size * (worker + 1) / workers;
      for (std::size_t first = size * worker / workers; first < end; first += kLargestSlice) {
        const std::size_t count = std::min(kLargestSlice, end - first);
        const Batch slice{batch.examples, batch.picks.subspan(first, count)};
        const Tensor loss =
            weighted_loss(slice, wrong.empty() ? wrong : wrong.subspan(first, count)) /
            total_weight;
        share.add({loss.item<double>(),
                   learn ? torch::autograd::grad({loss}, parameters_) : std::vector<Tensor>()});
      }
      return share;
    };
    return with_torch_errors("training failed", [&] {
      std::vector<std::future<Share>> others;
      for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, [&work, worker] {
          at::init_num_threads();
          return work(worker);
        }));
      }
      Share whole = work(0);
      for (std::future<Share>& other : others) whole.add(other.get());
      for (std::size_t i = 0; i < whole.gradients.size(); ++i)
        parameters_[i].mutable_grad() = whole.gradients[i];
      return whole.loss;
    });
  }

  /// The sum over the slice of each example's weight times its loss.
  Tensor weighted_loss(const Batch& slice, std::span<std::uint8_t> wrong) {
    std::vector<Position> positions;
    std::vector<MoveSet> labelled;
    std::vector<float> weights;
    for (const std::uint32_t pick : slice.picks) {
      positions.push_back(slice.examples[pick].position);
      labelled.push_back(slice.examples[pick].labels);
      weights.push_back(slice.examples[pick].weight);
    }
    const Tensor scores = model_->forward(encode(positions));
    const Tensor losses = settings_.labels == Labels::kFitted
                              ? value_losses(scores, positions, labelled)
                              : move_losses(scores, positions, labelled);
    if (!wrong.empty()) {
      const std::vector<float> values = numbers_of(scores);
      const std::size_t moves = network_.rules.moves();
      for (std::size_t i = 0; i < positions.size(); ++i) {
        const std::span<const float> row = std::span(values).subspan(i * moves, moves);
        wrong[i] = is_wrong(row, labelled[i], open_moves(network_.rules, positions[i])) ? 1 : 0;
      }
    }
    return losses.dot(torch::tensor(weights));
  }

  /// Minus the log of the labelled moves' total probability.
  Tensor move_losses(Tensor scores, const std::vector<Position>& positions,
                     const std::vector<MoveSet>& labelled) const {
    if (settings_.mask) {
      scores = scores + penalties(positions.size(), [&](std::size_t i) {
                 return open_moves(network_.rules, positions[i]);
               });
    }
    const Tensor log_probabilities = scores.log_softmax(1);
    if (std::all_of(labelled.begin(), labelled.end(),
                    [](MoveSet moves) { return size_of(moves) == 1; })) {
      return -log_probabilities.gather(1, first_moves(labelled))
                  .squeeze(1);  // Plain cross-entropy.
    }
    return -(log_probabilities + penalties(labelled.size(), [&](std::size_t i) {
               return labelled[i];
             })).logsumexp(1);
  }

  /// A move's value, from -1 to 1, is tanh(score / 2). Its target is the result if it ends the
  /// game, and otherwise minus the discounted value of the best reply.
  Tensor value_losses(const Tensor& scores, const std::vector<Position>& positions,
                      const std::vector<MoveSet>& played) {
    const Rules& rules = network_.rules;
    std::vector<Position> children;
    for (std::size_t i = 0; i < positions.size(); ++i)
      children.push_back(play(rules, positions[i], lowest(played[i])));
    const std::vector<float> replies = [&] {
      const torch::NoGradGuard targets_stay_fixed;
      return numbers_of(model_->forward(encode(children)));
    }();

    std::vector<float> targets;
    for (std::size_t i = 0; i < children.size(); ++i) {
      const std::span<const float> row =
          std::span(replies).subspan(i * rules.moves(), rules.moves());
      const std::optional<Outcome> outcome = outcome_of(rules, children[i]);
      const double value =
          outcome ? (outcome == Outcome::kDraw ? 0 : 1)
                  : -settings_.discount *
                        std::tanh(row[best_move(open_moves(rules, children[i]), row)] / 2);
      targets.push_back(static_cast<float>((1 + value) / 2));
    }
    return torch::binary_cross_entropy_with_logits(scores.gather(1, first_moves(played)).squeeze(1),
                                                   torch::tensor(targets), {}, {},
                                                   at::Reduction::None);
  }

  [[nodiscard]] Tensor encode(const std::vector<Position>& positions) const {
    const std::size_t width = encoder_->inputs();
    Tensor inputs = torch::empty({std::ssize(positions), encoder_->inputs()});
    auto* const rows = inputs.data_ptr<float>();
    for (std::size_t i = 0; i < positions.size(); ++i)
      encoder_->encode(positions[i], {rows + i * width, width});
    return inputs;
  }

  /// Added to scores, this leaves only `moves_of(row)` standing in each row.
  template <typename MovesOf>
  [[nodiscard]] Tensor penalties(std::size_t rows, const MovesOf& moves_of) const {
    const int moves = network_.rules.moves();
    Tensor result = torch::full({static_cast<std::int64_t>(rows), moves}, kLowest);
    auto* const values = result.data_ptr<float>();
    for (std::size_t row = 0; row < rows; ++row) {
      for (const Move move : Members(moves_of(row))) values[row * moves + move] = 0;
    }
    return result;
  }

  static Tensor first_moves(const std::vector<MoveSet>& sets) {
    std::vector<std::int64_t> moves(sets.size());
    std::transform(sets.begin(), sets.end(), moves.begin(), lowest);
    return torch::tensor(moves).unsqueeze(1);
  }

  template <typename Part>
  [[nodiscard]] std::vector<Layer> as_layers(const Part& part_of) const {
    std::vector<Layer> layers = network_.layers;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      layers[i].weights = numbers_of(part_of(model_->layers[i]->weight));
      layers[i].biases = numbers_of(part_of(model_->layers[i]->bias));
    }
    return layers;
  }

  Settings settings_;
  int threads_;
  Network network_;
  std::optional<Encoder> encoder_;
  std::shared_ptr<Perceptron> model_;
  std::vector<Tensor> parameters_;
  std::unique_ptr<torch::optim::Optimizer> optimizer_;
};

std::unique_ptr<Engine> make(const Settings& settings, int threads) {
  return std::make_unique<AutogradEngine>(settings, threads);
}

}  // namespace

extern "C" const AutogradFunctions noughts_autograd{make};

}  // namespace noughts
