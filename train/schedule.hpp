#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/limits.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"
#include "train/recipe.hpp"

namespace noughts {

/// How many steps a run takes at most.
[[nodiscard]] inline std::uint64_t step_limit(const Settings& settings,
                                              std::uint64_t steps_per_epoch) {
  constexpr std::uint64_t kClassicSteps = 15'000;
  constexpr std::uint64_t kUsualLimit = 20'000;
  if (settings.seconds) return limits::kCount;
  if (settings.steps) return *settings.steps;
  if (settings.epochs)
    return std::min(*settings.epochs, limits::kCount / steps_per_epoch) * steps_per_epoch;
  if (settings.labels != Labels::kWinner) return kUsualLimit;
  return std::max<std::uint64_t>((kClassicSteps + steps_per_epoch / 2) / steps_per_epoch, 1) *
         steps_per_epoch;
}

/// How far a run has come: by its steps or, if it has a time limit, by the clock.
class RunLength {
 public:
  /// `clock` has run since the user asked.
  RunLength(const Settings& settings, std::uint64_t steps_per_epoch, Stopwatch clock)
      : limit_(step_limit(settings, steps_per_epoch)), seconds_(settings.seconds), clock_(clock) {}

  [[nodiscard]] std::uint64_t most_steps() const { return limit_; }
  /// From 0 to 1.
  [[nodiscard]] double share(std::uint64_t steps) const {
    // A little of the time is left for measuring and saving the result.
    constexpr double kShareLeft = 0.03;
    constexpr double kMostSecondsLeft = 2;
    if (!seconds_) return static_cast<double>(steps) / static_cast<double>(limit_);
    return std::min((seconds_before_ + clock_.seconds()) /
                        (*seconds_ - std::min(kShareLeft * *seconds_, kMostSecondsLeft)),
                    1.0);
  }
  [[nodiscard]] bool is_out_of_time() const { return seconds_ && share(0) == 1; }
  /// Even with no time left, it takes a first step.
  [[nodiscard]] bool is_over(std::uint64_t steps) const {
    return steps >= limit_ || (steps > 0 && is_out_of_time());
  }

  template <typename Archive>
  void save(Archive& archive) const {
    archive(seconds_ ? seconds_before_ + clock_.seconds() : 0.0);
  }
  template <typename Archive>
  void load(Archive& archive) {
    archive(seconds_before_);
  }

 private:
  std::uint64_t limit_;
  std::optional<double> seconds_;
  Stopwatch clock_;
  /// Spent by the run whose checkpoint this one goes on from.
  double seconds_before_ = 0;
};

/// The learning rate once that share of the run is done.
[[nodiscard]] inline double learning_rate(const Recipe& recipe, double done) {
  if (recipe.schedule == Schedule::kConstant) return recipe.lr;
  return recipe.lr * (1 + std::cos(std::numbers::pi * done)) / 2;
}

/// Throws Error if the run has diverged.
inline void require_sound(double loss, std::uint64_t step) {
  constexpr double kHopelessLoss =
      1e9;  // No run comes back from it, though it may take long to overflow.
  if (loss < kHopelessLoss) return;
  fail(
      "training diverged: the loss stopped being a usable finite number at step {} (it is {:g}). "
      "Use a smaller --lr.",
      thousands(step), loss);
}

}  // namespace noughts
