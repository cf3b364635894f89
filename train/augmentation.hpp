#pragma once

#include <numeric>
#include <vector>

#include "game/symmetry.hpp"
#include "support/random.hpp"
#include "train/labels/example.hpp"
#include "train/random_streams.hpp"

namespace noughts {

/// Rotates or mirrors each example of a batch at random.
class Augmentation {
 public:
  Augmentation(const BitboardRules& rules, std::uint64_t seed)
      : symmetries_(rules), random_(seed, kAugmentStream) {}

  /// Valid until the next call.
  Batch apply(const Batch& batch) {
    examples_.clear();
    for (const std::uint32_t pick : batch.picks) examples_.push_back(batch.examples[pick]);
    for (Example& example : examples_) {
      const auto symmetry = static_cast<int>(random_.below(symmetries_.size()));
      example.position = symmetries_.apply(symmetry, example.position);
      example.labels = symmetries_.apply(symmetry, example.labels);
    }
    picks_.resize(examples_.size());
    std::iota(picks_.begin(), picks_.end(), 0);
    return {examples_, picks_};
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(std::span(&random_, 1));
  }

 private:
  Symmetries symmetries_;
  Random random_;
  std::vector<Example> examples_;
  std::vector<std::uint32_t> picks_;
};

}  // namespace noughts
