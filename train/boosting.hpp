#pragma once

#include <span>

#include "train/labels/example.hpp"

namespace noughts {

/// Sets each example's weight in the loss, and raises it for those that the network gets wrong.
class Boosting {
 public:
  /// In a `whole` batch an example's count is part of its weight. In smaller ones it shows in how
  /// often the example is dealt.
  Boosting(std::span<Example> examples, double gain, bool whole)
      : examples_(examples), gain_(static_cast<float>(gain)), whole_(whole) {
    reset();
  }

  void reset() {
    for (Example& example : examples_) example.weight = first_weight(example);
  }
  void boost(std::size_t index) {
    examples_[index].weight += gain_ * first_weight(examples_[index]);
  }
  /// Boosts the picks that have a 1 in `wrong`, which may be empty.
  void boost(std::span<const std::uint32_t> picks, std::span<const std::uint8_t> wrong) {
    for (std::size_t i = 0; i < wrong.size(); ++i) {
      if (wrong[i] != 0) boost(picks[i]);
    }
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    for (Example& example : examples_) archive(example.weight);
  }

 private:
  [[nodiscard]] float first_weight(const Example& example) const {
    return whole_ ? static_cast<float>(example.count) : 1;
  }

  std::span<Example> examples_;
  float gain_;
  bool whole_;
};

}  // namespace noughts
