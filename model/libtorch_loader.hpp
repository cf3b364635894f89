#pragma once

#include <string>

namespace noughts {

// OpenBLAS, which LibTorch brings along, maps 128 MB for each thread that uses it, and tries again
// for ever if that fails. So the room is checked beforehand.

/// As load_module_symbol(), for a module that needs LibTorch. Throws Error if memory is short.
[[nodiscard]] const void* load_torch_symbol(const std::string& name, const char* symbol);

template <typename Functions>
[[nodiscard]] const Functions& load_torch_module(const std::string& name, const char* symbol) {
  return *static_cast<const Functions*>(load_torch_symbol(name, symbol));
}

/// "1.13.0", or nothing in a build without it.
[[nodiscard]] std::string linked_libtorch_version();

/// From now on, whatever needs LibTorch throws an Error with that message instead of loading it.
void refuse_libtorch(std::string message);

/// How many of `threads` have room to use LibTorch at once; at least one.
[[nodiscard]] int threads_with_room(int threads);

}  // namespace noughts
