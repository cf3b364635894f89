#pragma once

#include <functional>

#include "support/progress.hpp"

namespace noughts {

/// How the page follows a long request.
struct Watch {
  Progress progress = [](double /*share*/, const std::string& /*words*/) {};
  /// Whether the user has pressed Stop. Once it is true, it stays so.
  std::function<bool()> stopped = [] { return false; };
};

}  // namespace noughts
