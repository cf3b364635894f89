#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "support/random.hpp"
#include "train/labels/example.hpp"

namespace noughts {

/// Deals the examples out in batches, in a new order each epoch. An example with a count of n is
/// dealt n times an epoch. The last batch of an epoch may be short.
class Batches {
 public:
  /// With no `size`, or one that covers all, each batch has each distinct example once.
  Batches(std::span<const Example> examples, std::optional<std::uint64_t> size, std::uint64_t seed);

  [[nodiscard]] bool is_whole() const { return size_ >= total_; }
  [[nodiscard]] std::uint64_t steps_per_epoch() const { return (total_ + size_ - 1) / size_; }
  [[nodiscard]] bool epoch_ended() const { return dealt_ == total_; }

  /// Indices into the examples, valid until the next call.
  std::span<const std::uint32_t> next();

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(dealt_, std::span(&random_, 1), std::span(tree_));
    if (tree_.empty()) archive(std::span(order_));
    if (Archive::is_loading::value) require_own_examples();
  }

 private:
  /// Throws Error if it could deal an example that there is not.
  void require_own_examples() const;
  void start_epoch();
  std::uint32_t draw_from_tree(std::uint64_t left);

  std::span<const Example> examples_;
  std::uint64_t total_ = 0;
  std::uint64_t size_;
  std::uint64_t dealt_;
  Random random_;
  /// The whole epoch's order or, where that would be large, this batch alone.
  std::vector<std::uint32_t> order_;
  /// In the second case, a Fenwick tree of how often each example is still to be dealt.
  std::vector<std::uint64_t> tree_;
};

}  // namespace noughts
