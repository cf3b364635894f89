#pragma once

#include <cstdint>
#include <vector>

#include "model/network.hpp"

namespace noughts {

/// A network in 8-bit integers. It does the arithmetic of the C header that --int8 writes:
///
///     sum    = bias + weights . inputs                 16 bits
///     hidden = sigmoid[sum], or 255 - sigmoid[-sum]    0 to 255; 255 past the table's end
///     score  = 255 * bias + weights . hidden           32 bits
///
/// Each layer has one scale for all its weights. The hidden layer's is built into the sigmoid
/// table, and the output's does not change which score is highest.
class RoundedNetwork {
 public:
  /// One sigmoid hidden layer, on one number a cell.
  [[nodiscard]] static bool supports(const Network& network);
  /// Throws Error unless supports() holds.
  explicit RoundedNetwork(const Network& network);

  /// For each move, how many moves have a lower score. The scores themselves may not fit a float.
  [[nodiscard]] std::vector<float> ranks(Position position) const;

  /// Their weights are whole numbers from -127 to 127.
  [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
  [[nodiscard]] const std::vector<int>& sigmoid() const { return sigmoid_; }

 private:
  Encoder encoder_;
  std::vector<Layer> layers_;
  std::vector<int> sigmoid_;
};

}  // namespace noughts
