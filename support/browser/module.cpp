// In a browser there is nothing to load. The one module that the page needs is linked in.

#include "support/module.hpp"

#include "support/error.hpp"

namespace noughts {

struct ValueKernel;
extern "C" const ValueKernel noughts_value_kernel;

std::filesystem::path library_folder() { return "/"; }

bool has_module(const std::string& name) { return name == "model_kernel"; }

const void* load_module_symbol(const std::string& name, const char* /*symbol*/,
                               std::string_view library) {
  if (!has_module(name)) fail("that needs {}, which only an installed noughts has.", library);
  return &noughts_value_kernel;
}

}  // namespace noughts
