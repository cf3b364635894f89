#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "support/progress.hpp"
#include "support/random.hpp"

namespace noughts {

/// Whoever a verb works for: a console, a program or the page. Each member may be left out.
struct Listener {
  /// What the user should know of their data or their players.
  Notes notes = [](const std::string& /*note*/) {};
  /// How the work goes.
  Notes say = [](const std::string& /*line*/) {};
  Progress progress = [](double /*share*/, const std::string& /*words*/) {};

  /// Training calls this once it has weights to keep. It then asks should_stop() at each step.
  std::function<void()> training_begins = [] {};
  std::function<bool()> should_stop = [] { return false; };

  /// `given`, or else a new seed, which it says.
  [[nodiscard]] std::uint64_t seed(std::optional<std::uint64_t> given) const {
    if (given) return *given;
    const std::uint64_t drawn = draw_seed();
    say("using --seed " + std::to_string(drawn));
    return drawn;
  }
};

}  // namespace noughts
