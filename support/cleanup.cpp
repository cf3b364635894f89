#include "support/cleanup.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace noughts {
namespace {

/// A set that a signal handler may read. Its slots are used again, but never freed.
template <typename T>
class SignalSafeSet {
 public:
  void add(T value) {
    if (replace(T{}, value)) return;
    auto* slot = new Slot{value, first_};
    while (!first_.compare_exchange_weak(slot->next, slot)) continue;
  }

  void remove(T value) { replace(value, T{}); }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (const Slot* slot = first_; slot != nullptr; slot = slot->next) {
      if (const T value = slot->value; value != T{}) visit(value);
    }
  }

 private:
  struct Slot {
    std::atomic<T> value;
    Slot* next;
  };

  bool replace(T from, T to) {
    for (Slot* slot = first_; slot != nullptr; slot = slot->next) {
      if (T expected = from; slot->value.compare_exchange_strong(expected, to)) return true;
    }
    return false;
  }

  std::atomic<Slot*> first_ = nullptr;
};

SignalSafeSet<const char*> partial_files;
SignalSafeSet<pid_t> child_groups;

}  // namespace

void remove_on_signal(const char* path) { partial_files.add(path); }
void keep_on_signal(const char* path) { partial_files.remove(path); }
void kill_on_signal(pid_t group) { child_groups.add(group); }
void spare_on_signal(pid_t group) { child_groups.remove(group); }

void clean_up_after_signal() {
  partial_files.for_each([](const char* path) { ::unlink(path); });
  child_groups.for_each([](pid_t group) { ::kill(-group, SIGKILL); });
}

}  // namespace noughts
