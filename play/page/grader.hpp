#pragma once

#include <mutex>
#include <optional>

#include "grade/test_set.hpp"
#include "infer/player.hpp"
#include "support/json.hpp"

namespace noughts {

/// Grades the players of one game as `noughts grade --seed 0` does. Its work ends early when
/// `give_up` returns true.
class Grader {
 public:
  using GiveUp = std::function<bool()>;

  explicit Grader(Rules rules) : rules_(std::move(rules)) {}

  /// The object of `grade --json`, or null if it gave up.
  [[nodiscard]] Json grade_of(
      Player& player, const Progress& progress = {}, const GiveUp& give_up = [] { return false; });

 private:
  /// Solves the test positions, unless that is done. Returns whether they are there.
  bool prepare(const Progress& progress, const GiveUp& give_up);

  Rules rules_;
  std::mutex mutex_;
  std::optional<TestSet> test_set_;
};

}  // namespace noughts
