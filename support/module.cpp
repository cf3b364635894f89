#include "support/module.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "support/error.hpp"

namespace noughts {
namespace {

/// It is absolute, since dlopen ignores RUNPATH when it is called through a sanitizer.
std::filesystem::path module_path(const std::string& name) {
  return library_folder() / ("libnoughts_" + name + ".so");
}

}  // namespace

std::filesystem::path library_folder() {
  Dl_info self{};
  ::dladdr(reinterpret_cast<const void*>(&library_folder), &self);
  return std::filesystem::absolute(self.dli_fname).parent_path();
}

bool has_module(const std::string& name) { return std::filesystem::exists(module_path(name)); }

const void* load_module_symbol(const std::string& name, const char* symbol,
                               std::string_view library) {
  if (!has_module(name))
    fail("this build has no {} support. Install that library and build noughts again.", library);
  const std::filesystem::path path = module_path(name);
  void* module = ::dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  const void* address = module == nullptr ? nullptr : ::dlsym(module, symbol);
  if (address == nullptr) fail("cannot load {}: {}.", path.string(), ::dlerror());
  return address;
}

}  // namespace noughts
