#pragma once

#include <string>

namespace noughts {

/// Loads the module `name`, which lies beside our libraries, and returns the address of `symbol`.
/// A module keeps a heavy library out of every command that does not need it. It stays loaded.
[[nodiscard]] const void* load_module_symbol(const std::string& name, const char* symbol);

template <typename Functions>
[[nodiscard]] const Functions& load_module(const std::string& name, const char* symbol) {
  return *static_cast<const Functions*>(load_module_symbol(name, symbol));
}

}  // namespace noughts
