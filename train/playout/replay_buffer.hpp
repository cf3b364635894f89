#pragma once

#include <vector>

#include <algorithm>
#include "support/error.hpp"
#include "support/random.hpp"
#include "train/playout/value_example.hpp"

namespace noughts {

/// The latest examples.
class ReplayBuffer {
 public:
  /// Its examples pick among the first `rows`.
  ReplayBuffer(std::size_t room, int rows) : room_(room), rows_(rows) {}

  void add(std::vector<ValueExample> examples) {
    examples_.resize(std::min<std::uint64_t>(room_, added_ + examples.size()));
    for (ValueExample& example : examples) examples_[added_++ % room_] = std::move(example);
  }

  /// They are valid until the next add().
  void draw(std::span<const ValueExample*> batch, Random random) const {
    for (const ValueExample*& example : batch) example = &examples_[random.below(examples_.size())];
  }

  [[nodiscard]] std::uint64_t added() const { return added_; }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(added_);
    examples_.resize(std::min<std::uint64_t>(room_, added_));
    for (auto& [rows, target] : examples_) {
      auto count = static_cast<std::uint16_t>(rows.size());
      archive(count, target);
      rows.resize(count);
      archive(std::span(rows));
      if (count > 0 && std::ranges::max(rows) >= rows_) fail("an example is not for this network.");
    }
  }

 private:
  std::size_t room_;
  int rows_;
  std::vector<ValueExample> examples_;
  std::uint64_t added_ = 0;
};

}  // namespace noughts
