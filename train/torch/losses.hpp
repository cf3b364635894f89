#pragma once

#include <ATen/ATen.h>

#include <algorithm>
#include <span>
#include <vector>

#include "game/bitboard.hpp"

namespace noughts {

// Each loss takes a network's scores, [N, moves], and gives one number per example.

/// Added to `scores`, this leaves only the moves of `kept` standing in each row.
inline at::Tensor mask_like(const at::Tensor& scores, std::span<const MoveSet> kept) {
  at::Tensor mask = at::full(scores.sizes(), -1e30F, at::kFloat);
  auto* row = mask.data_ptr<float>();
  for (const MoveSet moves : kept) {
    for (const Move move : Members(moves)) row[move] = 0;
    row += scores.size(1);
  }
  return mask;
}

/// From each row of `values`, the entry of its one move.
inline at::Tensor entry_of(const at::Tensor& values, std::span<const MoveSet> moves) {
  std::vector<std::int64_t> indices(moves.size());
  std::transform(moves.begin(), moves.end(), indices.begin(), lowest);
  return values.gather(1, at::tensor(indices).unsqueeze(1)).squeeze(1);
}

/// Minus the log of the labelled moves' total probability. With one label each, that is the plain
/// cross-entropy.
inline at::Tensor move_loss(const at::Tensor& scores, std::span<const MoveSet> labels) {
  const at::Tensor log_probabilities = scores.log_softmax(1);
  if (std::ranges::all_of(labels, [](MoveSet moves) { return size_of(moves) == 1; })) {
    return -entry_of(log_probabilities, labels);
  }
  return -(log_probabilities + mask_like(scores, labels)).logsumexp(1);
}

/// The cross-entropy between the sigmoid of the played move's score and its target.
inline at::Tensor value_loss(const at::Tensor& scores, std::span<const MoveSet> played,
                             std::span<const float> targets) {
  return at::binary_cross_entropy_with_logits(
      entry_of(scores, played), at::tensor(at::ArrayRef(targets.data(), targets.size())), {}, {},
      at::Reduction::None);
}

}  // namespace noughts
