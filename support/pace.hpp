#pragma once

#include <optional>

namespace noughts {

/// Estimates from reports of progress how long some work has left.
class Pace {
 public:
  /// `share` of the work was done at the time `seconds`. Nothing until it has been watched for long
  /// enough. A share of 0, or a lower one than before, starts a new piece of work.
  [[nodiscard]] std::optional<double> seconds_left(double share, double seconds) {
    constexpr double kSecondsToWatch = 2;
    if (first_share_ == 0 || share < last_share_) {
      first_share_ = share;
      first_seconds_ = seconds;
    }
    last_share_ = share;
    if (seconds - first_seconds_ < kSecondsToWatch || share == first_share_) return std::nullopt;
    return (1 - share) * (seconds - first_seconds_) / (share - first_share_);
  }

 private:
  double first_share_ = 0;
  double first_seconds_ = 0;
  double last_share_ = 0;
};

}  // namespace noughts
