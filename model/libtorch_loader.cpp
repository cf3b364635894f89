#include "model/libtorch_loader.hpp"

#include <cstdlib>
#include <mutex>
#include <optional>

#include "support/error.hpp"
#include "support/machine.hpp"
#include "support/module.hpp"

namespace noughts {
namespace {

constexpr std::size_t kLibraryBytes = 512 << 20;
/// OpenBLAS's buffer, a stack and a heap.
constexpr std::size_t kThreadBytes = 256 << 20;

std::mutex loader_mutex;
std::string refusal;

void require_room(std::size_t bytes) {
  if (has_room_for(bytes)) return;
  fail(
      "memory is short: LibTorch needs about 1 GB of address space. Raise the limit, as with "
      "'ulimit -v', or use a .json model, which runs without LibTorch.");
}

/// Sets an environment variable for as long as it lives.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const char* value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    ::setenv(name, value, 1);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { before_ ? ::setenv(name_, before_->c_str(), 1) : ::unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

}  // namespace

const void* load_torch_symbol(const std::string& name, const char* symbol) {
  static bool loaded = false;
  const std::lock_guard lock(loader_mutex);
  if (!refusal.empty()) throw Error(refusal);
  if (loaded) return load_module_symbol(name, symbol, "LibTorch");

  // A library that runs out while it loads ends the process, so ask for everything first. Builds of
  // LibTorch differ in size, so ask again after.
  require_room(kLibraryBytes + kThreadBytes);
  // Or it would start a thread for each core as it is loaded. We share the work out ourselves.
  const ScopedVariable one_thread("OPENBLAS_NUM_THREADS", "1");
  const void* const address = load_module_symbol(name, symbol, "LibTorch");
  require_room(kThreadBytes);
  loaded = true;
  return address;
}

std::string linked_libtorch_version() { return NOUGHTS_TORCH_VERSION; }

void refuse_libtorch(std::string message) {
  const std::lock_guard lock(loader_mutex);
  refusal = std::move(message);
}

int threads_with_room(int threads) {
  while (threads > 1 && !has_room_for(2 * kThreadBytes * threads)) --threads;
  return threads;
}

}  // namespace noughts
