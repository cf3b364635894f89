#pragma once

#include <chrono>

#include "support/interruption.hpp"

namespace noughts {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  /// For a search, which asks this now and then. It is also where one can be interrupted.
  [[nodiscard]] bool is_past(double limit) const {
    InterruptionCheck::run();
    return seconds() > limit;
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace noughts
