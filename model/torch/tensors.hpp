#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

#include <vector>

namespace noughts {

/// A tensor's numbers, row by row.
inline std::vector<float> numbers_of(const at::Tensor& tensor) {
  const at::Tensor floats = tensor.detach().to(at::kFloat).contiguous();
  return {floats.data_ptr<float>(), floats.data_ptr<float>() + floats.numel()};
}

/// A float matrix with `entry(row, column)` in each place.
template <typename Entry>
at::Tensor matrix(int rows, int columns, const Entry& entry) {
  at::Tensor tensor = at::empty({rows, columns}, at::kFloat);
  auto* next = tensor.data_ptr<float>();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      *next++ = static_cast<float>(entry(row, column));
  }
  return tensor;
}

}  // namespace noughts
