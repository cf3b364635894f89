#pragma once

#include <optional>

namespace noughts {

/// One side's clock in a timed game: some main time, and then periods of overtime, in each of which
/// so many moves must be made.
class GtpClock {
 public:
  struct Time {
    double seconds = 0;
    /// To be made in that time. 0 in the main time, which is for the whole game.
    int moves = 0;
  };

  /// With no limit, until it is told what is left.
  GtpClock() = default;
  /// As `time_settings` gives them. Overtime with no moves to make means no limit.
  GtpClock(double main_seconds, Time overtime);

  /// For a new game.
  void restart();
  /// As `time_left` gives it.
  void set_left(Time left);
  /// Counts a move that took so long.
  void spend(double seconds);

  /// What the next move may take, if the game has at most `moves_left` more for this side.
  [[nodiscard]] double seconds_for_move(int moves_left) const;

 private:
  bool unlimited_ = false;
  std::optional<Time> start_;
  Time overtime_;
  std::optional<Time> left_;
};

}  // namespace noughts
