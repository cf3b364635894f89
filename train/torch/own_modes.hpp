#pragma once

#include <c10/core/InferenceMode.h>

#include "model/torch/torch_errors.hpp"

namespace noughts {

/// Runs `work` with gradients on and in full precision, whatever modes the program that embeds us
/// has set on this thread. Its default number type is shared by all threads and cannot be set
/// aside, so every tensor that we make names its type.
template <typename Work>
auto in_own_modes(const Work& work, std::string_view trouble = "training failed") {
  const c10::InferenceMode with_gradients(false);
  const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
  return with_torch_errors(trouble, work);
}

}  // namespace noughts
