#include "support/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>

namespace noughts {
namespace {

/// A set that a signal handler may read. When it is full, further values are not tracked.
template <typename T>
struct SignalSafeSet {
  void replace(T from, T to) {
    for (std::atomic<T>& slot : slots) {
      T expected = from;
      if (slot.compare_exchange_strong(expected, to)) return;
    }
  }
  std::array<std::atomic<T>, 64> slots{};
};

SignalSafeSet<const char*> partial_files;
SignalSafeSet<pid_t> child_groups;
std::atomic<int> deferrals = 0;
std::atomic<std::time_t> pressed_at = 0;

/// One Ctrl-C can arrive twice, from the terminal and from a parent that passes it on. So only a
/// clearly later one means "stop now".
bool defer_interrupt() {
  if (deferrals == 0) return false;
  const std::time_t now = std::time(nullptr);
  if (pressed_at == 0) pressed_at = now;
  return now - pressed_at < 2;
}

void on_signal(int signal) {
  if (signal == SIGINT && defer_interrupt()) return;
  for (const char* path : partial_files.slots) {
    if (path != nullptr) ::unlink(path);
  }
  for (const pid_t group : child_groups.slots) {
    if (group != 0) ::kill(-group, SIGKILL);
  }
  ::_exit(128 + signal);
}

}  // namespace

void handle_signals() {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // nohup
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void remove_on_signal(const char* path) { partial_files.replace(nullptr, path); }
void keep_on_signal(const char* path) { partial_files.replace(path, nullptr); }
void kill_on_signal(pid_t group) { child_groups.replace(0, group); }
void spare_on_signal(pid_t group) { child_groups.replace(group, 0); }

DeferredInterrupt::DeferredInterrupt() { ++deferrals; }
DeferredInterrupt::~DeferredInterrupt() { --deferrals; }
bool DeferredInterrupt::pressed() { return pressed_at != 0; }

}  // namespace noughts
