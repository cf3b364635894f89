#include "infer/gtp/gtp_clock.hpp"

#include <algorithm>
#include <limits>

namespace noughts {

GtpClock::GtpClock(double main_seconds, Time overtime)
    : unlimited_(overtime.seconds > 0 ? overtime.moves == 0 : main_seconds == 0),
      start_(main_seconds > 0 ? Time{main_seconds} : overtime),
      overtime_(overtime),
      left_(start_) {}

void GtpClock::restart() { left_ = start_; }

void GtpClock::set_left(Time left) { left_ = left; }

void GtpClock::spend(double seconds) {
  if (!left_) return;
  Time& left = *left_;
  left.seconds -= seconds;
  if (left.moves == 0 && left.seconds < 0 && overtime_.moves > 0)
    left = {overtime_.seconds + left.seconds, overtime_.moves};
  if (left.moves > 0 && --left.moves == 0) left = overtime_;
}

double GtpClock::seconds_for_move(int moves_left) const {
  if (unlimited_ || !left_) return std::numeric_limits<double>::infinity();
  constexpr double kShareToUse = 0.8;  // The rest is for the time outside the search.
  const double seconds = std::max(left_->seconds, 0.0);
  if (left_->moves > 0) return kShareToUse * seconds / left_->moves;
  const double in_overtime = overtime_.moves > 0 ? overtime_.seconds / overtime_.moves : 0;
  return kShareToUse * std::max(seconds / moves_left, in_overtime);
}

}  // namespace noughts
