#pragma once

#include <torch/optim/adam.h>
#include <torch/optim/sgd.h>

#include <span>
#include <sstream>
#include <vector>

namespace noughts {

/// An optimizer's state for one parameter, or null. The key is the parameter's address, which
/// LibTorch 1 writes as text.
template <typename States>
auto& state_for(States& states, const at::Tensor& parameter) {
  void* const address = parameter.unsafeGetTensorImpl();
  if constexpr (std::is_same_v<typename States::key_type, std::string>) {
    return states[(std::ostringstream() << address).str()];
  } else {
    return states[address];
  }
}

/// The memory of an optimizer's parameters and of its running averages. LibTorch's own archives
/// are not used for this, since loading one can run TorchScript.
inline std::vector<std::span<std::byte>> training_state(torch::optim::Optimizer& optimizer) {
  using torch::optim::AdamParamState;
  using torch::optim::SGDParamState;
  std::vector<std::span<std::byte>> memory;
  const auto add = [&](const at::Tensor& tensor) {
    memory.emplace_back(static_cast<std::byte*>(tensor.data_ptr()), tensor.nbytes());
  };
  // An optimizer makes its averages at its first step. Zeros have the same effect.
  const auto add_average = [&](at::Tensor& average, const at::Tensor& parameter) {
    if (!average.defined()) average = at::zeros_like(parameter);
    add(average);
  };
  const bool is_adam = dynamic_cast<torch::optim::Adam*>(&optimizer) != nullptr;
  for (const at::Tensor& parameter : optimizer.param_groups().front().params()) {
    add(parameter);
    auto& state = state_for(optimizer.state(), parameter);
    if (is_adam) {
      if (!state) state = std::make_unique<AdamParamState>();
      auto& adam = static_cast<AdamParamState&>(*state);
      add_average(adam.exp_avg(), parameter);
      add_average(adam.exp_avg_sq(), parameter);
      memory.push_back(std::as_writable_bytes(std::span(&adam.step(), 1)));
    } else {
      if (!state) state = std::make_unique<SGDParamState>();
      add_average(static_cast<SGDParamState&>(*state).momentum_buffer(), parameter);
    }
  }
  return memory;
}

}  // namespace noughts
