#include "cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "support/cleanup.hpp"

namespace noughts {
namespace {

std::atomic<bool> defers = false;
std::atomic<int> deferred_signal = 0;
std::atomic<std::time_t> deferred_at = 0;
std::atomic<bool> from_keyboard = false;

/// One signal can arrive twice, from the terminal and from a parent that passes it on. So only a
/// clearly later one means "stop now".
bool defer(int signal) {
  if (!defers || signal == SIGQUIT) return false;
  const std::time_t now = std::time(nullptr);
  if (int none = 0; deferred_signal.compare_exchange_strong(none, signal)) deferred_at = now;
  return now - deferred_at < 2;
}

/// A shell leaves a loop only if its child died of the key's signal. A program that sent the
/// signal itself gets an exit status instead.
[[noreturn]] void end_by(int signal) {
  clean_up_after_signal();
  if (from_keyboard && (signal == SIGINT || signal == SIGQUIT)) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  ::_exit(128 + signal);
}

void on_signal(int signal, siginfo_t* origin, void* /*context*/) {
  if (origin->si_code == SI_KERNEL) from_keyboard = true;
  if (!defer(signal)) end_by(signal);
}

}  // namespace

void handle_signals() {
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) ::sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);  // nohup
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void defer_stop() { defers = true; }

bool stop_requested() { return deferred_signal != 0; }

void obey_deferred_stop() {
  if (deferred_signal != 0) end_by(deferred_signal);
}

}  // namespace noughts
