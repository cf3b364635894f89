#pragma once

#include <functional>

namespace noughts {

/// While one lives, the searches of its thread call `check` now and then, which may throw to stop
/// them. That reaches work which is too deep inside to be handed a Progress.
class InterruptionCheck {
 public:
  explicit InterruptionCheck(std::function<void()> check);
  InterruptionCheck(const InterruptionCheck&) = delete;
  InterruptionCheck& operator=(const InterruptionCheck&) = delete;
  ~InterruptionCheck();

  /// Calls this thread's newest check, if it has one.
  static void run();

 private:
  std::function<void()> check_;
  const InterruptionCheck* outer_;
};

}  // namespace noughts
