#pragma once

#include <optional>

#include "train/curve.hpp"
#include "train/measurement.hpp"

namespace noughts {

/// The learning curve of a network: the loss and, where moves can be right, the accuracy.
class LossCurve {
 public:
  /// The curve measures at most this many held-out examples at each step.
  static constexpr std::size_t kMostHeldOut = 10'000;

  LossCurve(bool accuracy, bool held_out) : accuracy_(accuracy) {
    std::vector<Curve::Column> columns{{"loss", "loss", "batch"}};
    if (held_out) columns.push_back({"holdout_loss", "loss", "held out"});
    if (accuracy) columns.push_back({"accuracy", "accuracy", "batch"});
    if (accuracy && held_out) columns.push_back({"holdout_accuracy", "accuracy", "held out"});
    curve_ = Curve("step", columns);
  }

  void add(std::uint64_t step, const Measurement& batch,
           const std::optional<Measurement>& held_out) {
    std::vector<double> values;
    values.push_back(batch.loss);
    if (held_out) values.push_back(held_out->loss);
    if (accuracy_) values.push_back(batch.accuracy());
    if (accuracy_ && held_out) values.push_back(held_out->accuracy());
    curve_.add(step, std::move(values));
  }

  void mark_restart(std::uint64_t step) { curve_.mark_restart(step); }
  void replace(const Curve& curve) { curve_ = curve; }
  [[nodiscard]] const Curve& curve() const { return curve_; }

 private:
  bool accuracy_;
  Curve curve_;
};

}  // namespace noughts
