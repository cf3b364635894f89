#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "train/boosting.hpp"
#include "train/engine.hpp"

namespace noughts {

/// The search for weights that get every example right, where the labels allow that. It keeps the
/// best weights so far, and says when an attempt is stuck.
class Restarts {
 public:
  struct Faults {
    std::uint64_t wrong = 0;
    std::uint64_t fragile = 0;  ///< Counted only once none is wrong. See fragile_examples().
    auto operator<=>(const Faults&) const = default;

    template <typename Archive>
    void serialize(Archive& archive) {
      archive(wrong, fragile);
    }
  };

  Restarts(Network shape, std::span<const Example> examples, Boosting& boosting)
      : best_(std::move(shape)), examples_(examples), boosting_(boosting) {}

  /// Judges the engine's present weights, which get so many examples `wrong`.
  void check(const Engine& engine, std::uint64_t wrong, std::uint64_t step);

  [[nodiscard]] bool succeeded() const { return fewest_ == Faults(); }
  /// Whether 500 steps have brought this attempt no fewer faults.
  [[nodiscard]] bool is_stuck(std::uint64_t step) const { return step - last_gain_ >= kPatience; }
  void begin_attempt() {
    ++count_;
    fewest_of_attempt_.reset();
    boosting_.reset();
  }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const std::optional<Faults>& fewest_of_attempt() const {
    return fewest_of_attempt_;
  }
  // After any check().
  [[nodiscard]] Faults fewest() const { return fewest_.value(); }
  [[nodiscard]] const std::vector<Layer>& best_weights() const { return best_.layers; }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(fewest_, fewest_of_attempt_, last_gain_, count_);
    for (Layer& layer : best_.layers) archive(std::span(layer.weights), std::span(layer.biases));
  }

 private:
  static constexpr std::uint64_t kPatience = 500;

  Network best_;
  std::span<const Example> examples_;
  Boosting& boosting_;
  std::optional<Faults> fewest_;
  std::optional<Faults> fewest_of_attempt_;
  std::uint64_t last_gain_ = 0;
  int count_ = 0;
};

}  // namespace noughts
