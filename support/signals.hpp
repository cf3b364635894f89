#pragma once

#include <sys/types.h>

namespace noughts {

inline constexpr int kInterruptedStatus = 130;

/// From now on Ctrl-C, SIGTERM and SIGHUP tidy up before they end the program, and a closed pipe or
/// a file size limit fails the write instead of killing it. Only the command shell calls this.
void handle_signals();

/// What that tidying covers. `path` must stay valid until keep_on_signal.
void remove_on_signal(const char* path);
void keep_on_signal(const char* path);
void kill_on_signal(pid_t group);
void spare_on_signal(pid_t group);

/// While one lives, a first Ctrl-C only sets pressed(), so that the work so far can be saved.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
  ~DeferredInterrupt();

  [[nodiscard]] static bool pressed();
};

}  // namespace noughts
