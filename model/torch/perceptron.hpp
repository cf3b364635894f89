#pragma once

#include <torch/nn/modules/linear.h>
#include <torch/utils.h>

#include <span>
#include <vector>

#include "model/network.hpp"
#include "model/torch/tensors.hpp"

namespace noughts {

/// The network, as LibTorch trains it: linear layers, with a sigmoid or a ReLU between them. With
/// nine inputs, nine hidden units and nine outputs it is the classic 9-9-9.
class Perceptron : public torch::nn::Module {
 public:
  explicit Perceptron(const Network& network)
      : activation_(network.activation), encoder_(network.encoder()) {
    const torch::NoGradGuard no_gradients;
    for (const Layer& layer : network.layers) {
      torch::nn::Linear linear(layer.inputs, layer.outputs);
      linear->to(torch::kFloat);
      linear->weight.copy_(at::tensor(layer.weights).reshape_as(linear->weight));
      linear->bias.copy_(at::tensor(layer.biases));
      // Registering a layer is what puts its weights in parameters().
      layers_.emplace_back(register_module(std::to_string(layers_.size()), linear));
    }
  }

  /// [N, inputs] to [N, moves]: a score for each move. The softmax is part of the loss.
  torch::Tensor forward(torch::Tensor x) {
    for (std::size_t i = 0; i + 1 < layers_.size(); ++i) {
      x = layers_[i](x);
      x = activation_ == Activation::kRelu ? x.relu_() : x.sigmoid_();
    }
    return layers_.back()(x);
  }

  /// The inputs for forward(), a row per position.
  [[nodiscard]] torch::Tensor encode(std::span<const Position> positions) const {
    const std::size_t width = encoder_.inputs();
    torch::Tensor inputs = torch::empty({std::ssize(positions), encoder_.inputs()}, torch::kFloat);
    auto* const rows = inputs.data_ptr<float>();
    for (std::size_t i = 0; i < positions.size(); ++i)
      encoder_.encode(positions[i], {rows + i * width, width});
    return inputs;
  }

  /// The weights as plain numbers or, with `gradient`, the loss's slope at each.
  [[nodiscard]] std::vector<Layer> as_layers(bool gradient = false) const {
    std::vector<Layer> plain;
    for (const torch::nn::Linear& linear : layers_) {
      Layer& layer = plain.emplace_back(linear->weight.size(1), linear->weight.size(0));
      layer.weights = numbers_of(gradient ? linear->weight.grad() : linear->weight);
      layer.biases = numbers_of(gradient ? linear->bias.grad() : linear->bias);
    }
    return plain;
  }

 private:
  Activation activation_;
  Encoder encoder_;
  std::vector<torch::nn::Linear> layers_;
};

}  // namespace noughts
