#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace noughts {

/// Where our libraries are, in a build or in an installed tree.
[[nodiscard]] std::filesystem::path library_folder();

/// Whether this build made the module `name`.
[[nodiscard]] bool has_module(const std::string& name);

/// Loads the module `name`, which lies beside our libraries, and returns the address of `symbol`.
/// A module keeps a heavy library out of every command that does not need it. It stays loaded.
/// `library` names that one, for a build that lacks it.
[[nodiscard]] const void* load_module_symbol(const std::string& name, const char* symbol,
                                             std::string_view library);

template <typename Functions>
[[nodiscard]] const Functions& load_module(const char* name, const char* symbol,
                                           std::string_view library) {
  return *static_cast<const Functions*>(load_module_symbol(name, symbol, library));
}

}  // namespace noughts
