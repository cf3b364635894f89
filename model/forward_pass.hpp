#pragma once

#include <span>
#include <vector>

#include "model/network.hpp"

namespace noughts {

/// Runs a network on one position at a time, without LibTorch.
class ForwardPass {
 public:
  explicit ForwardPass(Network network);

  [[nodiscard]] const Network& network() const { return network_; }

  /// The last layer's output for each move, before the softmax. Valid until the next call.
  std::span<const float> scores(Position position);
  /// Exactly 0 on illegal moves.
  [[nodiscard]] std::vector<float> probabilities(Position position);
  /// The softmax over all moves, legal or not.
  [[nodiscard]] std::vector<float> unmasked(Position position);

  /// Of the last call: how the board was turned, and then the inputs and each layer's outputs.
  [[nodiscard]] int orientation() const { return orientation_; }
  [[nodiscard]] const std::vector<std::vector<float>>& activations() const { return activations_; }

 private:
  Network network_;
  Encoder encoder_;
  /// Each layer's weights input by input, so that an input of 0 costs nothing.
  std::vector<std::vector<float>> by_input_;
  int orientation_ = 0;
  std::vector<std::vector<float>> activations_;
  std::vector<float> scores_;
};

}  // namespace noughts
