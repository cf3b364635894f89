#pragma once

#include <functional>

#include "support/json.hpp"
#include "support/progress.hpp"

namespace noughts {

/// How the page follows a long request.
struct Watch {
  Progress progress = [](double /*share*/, const std::string& /*words*/) {};
  /// Whether the user has pressed Stop. Once it is true, it stays so.
  std::function<bool()> stopped = [] { return false; };
  /// For work that can be stopped only by killing it: gets, now and then, the answer as it stands.
  std::function<void(const Json&)> keep;
};

}  // namespace noughts
