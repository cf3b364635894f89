#pragma once

#include <torch/csrc/autograd/custom_function.h>
#include <torch/nn/module.h>
#include <torch/utils.h>

#include <span>
#include <vector>

#include "model/value_kernel.hpp"
#include "model/value_network.hpp"

namespace noughts {

/// The sparse first layer: for each position, `biases` plus the rows of `table` that it picks, held
/// between 0 and the layer's ceiling. torch::embedding_bag and a ReLU do the same, but several
/// times slower.
struct SumRows : torch::autograd::Function<SumRows> {
  /// Position i picks `rows` from `starts[i]` up to `starts[i + 1]`.
  static torch::Tensor forward(torch::autograd::AutogradContext* context,
                               const torch::Tensor& table, const torch::Tensor& biases,
                               const torch::Tensor& rows, const torch::Tensor& starts) {
    torch::Tensor units = torch::empty({starts.numel() - 1, table.size(1)}, torch::kFloat);
    value_kernel().sum_rows(picks_of(rows, starts), table.data_ptr<float>(), floats_of(biases),
                            floats_of(units));
    context->save_for_backward({table, rows, starts, units});
    return units;
  }

  /// A row's slope is the total of the slopes of the sums that it is in. The indices have none.
  static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                 const torch::autograd::variable_list& slopes) {
    const torch::autograd::variable_list saved = context->get_saved_variables();
    const torch::Tensor of_units = slopes[0].contiguous();
    torch::Tensor of_table = torch::zeros_like(saved[0]);
    torch::Tensor of_biases = torch::zeros(saved[0].size(1), torch::kFloat);
    value_kernel().spread_slopes(picks_of(saved[1], saved[2]), floats_of(saved[3]),
                                 floats_of(of_units), of_table.data_ptr<float>(),
                                 floats_of(of_biases));
    return {of_table, of_biases, torch::Tensor(), torch::Tensor()};
  }

 private:
  static std::span<float> floats_of(const torch::Tensor& tensor) {
    return {tensor.data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
  }
  static PickedRows picks_of(const torch::Tensor& rows, const torch::Tensor& starts) {
    return {rows.data_ptr<std::int32_t>(), starts.data_ptr<std::int32_t>()};
  }
};

/// A ValueNetwork in floats, as LibTorch trains it, but for the table of its first layer. A batch
/// picks only some of that table's rows, and those come with the batch.
class PatternModule : public torch::nn::Module {
 public:
  explicit PatternModule(const ValueNetwork& network) {
    for (std::size_t i = 0; i < network.layers.size(); ++i) {
      const IntegerLayer& layer = network.layers[i];
      const LayerScale scale = ValueNetwork::kScales[i];
      biases_[i] = register_parameter("bias" + std::to_string(i),
                                      at::tensor(layer.biases).to(torch::kFloat) / scale.bias);
      if (i == 0) continue;
      const torch::Tensor weights =
          at::tensor(layer.weights).reshape({layer.inputs, layer.outputs});
      weights_[i] = register_parameter("weight" + std::to_string(i),
                                       weights.to(torch::kFloat) / scale.weight);
    }
  }

  /// For each position, the log-odds that the side to move wins. See SumRows for the arguments.
  torch::Tensor forward(const torch::Tensor& table, const torch::Tensor& rows,
                        const torch::Tensor& starts) {
    // Each ReLU has a ceiling, far above its usual outputs, at which the whole numbers stop too.
    torch::Tensor x = SumRows::apply(table, biases_[0], rows, starts);
    x = torch::hardtanh(torch::addmm(biases_[1], x, weights_[1]), 0,
                        ValueNetwork::kLargestSecond / 256.0);
    return torch::addmm(biases_[2], x, weights_[2]).squeeze(1);
  }

  /// Keeps the dense layers' weights within what their whole numbers can hold.
  void clamp_weights() {
    const torch::NoGradGuard no_gradients;
    for (const std::size_t i : {1, 2}) {
      const double largest = static_cast<double>(ValueNetwork::kScales[i].largest_weight) /
                             ValueNetwork::kScales[i].weight;
      weights_[i].clamp_(-largest, largest);
    }
  }

  /// Leaves the first table as it is.
  void write_to(ValueNetwork& network) const {
    for (std::size_t i = 0; i < network.layers.size(); ++i) {
      const LayerScale scale = ValueNetwork::kScales[i];
      if (i > 0)
        round_into(network.layers[i].weights, weights_[i], scale.weight, scale.largest_weight);
      round_into(network.layers[i].biases, biases_[i], scale.bias, scale.largest_bias);
    }
  }

 private:
  template <typename Integer>
  static void round_into(std::vector<Integer>& numbers, const torch::Tensor& floats, int scale,
                         int largest) {
    const torch::Tensor whole =
        (floats.detach() * scale).nan_to_num_().round_().clamp_(-largest, largest);
    std::copy_n(whole.data_ptr<float>(), numbers.size(), numbers.begin());
  }

  std::array<torch::Tensor, 3> weights_;
  std::array<torch::Tensor, 3> biases_;
};

}  // namespace noughts
