#include "train/batches.hpp"

#include <algorithm>
#include <bit>

#include "support/error.hpp"
#include "train/random_streams.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kLongestListOfRepeats = 1 << 20;

}  // namespace

Batches::Batches(std::span<const Example> examples, std::optional<std::uint64_t> size,
                 std::uint64_t seed)
    : examples_(examples), random_(seed, kBatchStream) {
  for (const Example& example : examples) total_ += example.count;
  size_ = std::min(size.value_or(total_), total_);
  dealt_ = total_;
  if (!is_whole() && total_ > std::max<std::uint64_t>(kLongestListOfRepeats, 2 * examples.size())) {
    tree_.resize(std::bit_ceil(examples.size()) + 1);
    return;
  }
  order_.reserve(is_whole() ? examples.size() : total_);
  for (std::uint32_t i = 0; i < examples.size(); ++i) {
    order_.insert(order_.end(), is_whole() ? 1 : examples[i].count, i);
  }
}

std::span<const std::uint32_t> Batches::next() {
  if (is_whole()) return order_;
  if (epoch_ended()) start_epoch();
  const std::uint64_t first = dealt_;
  const std::uint64_t count = std::min(size_, total_ - first);
  dealt_ += count;
  if (tree_.empty()) return std::span(order_).subspan(first, count);
  order_.resize(count);
  for (std::uint64_t i = 0; i < count; ++i) order_[i] = draw_from_tree(total_ - first - i);
  return order_;
}

void Batches::require_own_examples() const {
  bool sound = dealt_ <= total_ && (tree_.empty() || tree_.back() == total_ - dealt_) &&
               std::ranges::all_of(order_, [&](std::uint32_t i) { return i < examples_.size(); });
  for (std::size_t node = 1; node < tree_.size(); ++node) {
    std::uint64_t left = tree_[node];
    for (std::size_t span = 1; span < (node & -node); span *= 2) left -= tree_[node - span];
    sound = sound && left <= (node <= examples_.size() ? examples_[node - 1].count : 0);
  }
  if (!sound) fail("the batches are of other examples.");
}

void Batches::start_epoch() {
  dealt_ = 0;
  if (tree_.empty()) {
    random_.shuffle(std::span(order_));
    return;
  }
  // Every entry is 0 again after an epoch.
  for (std::size_t node = 1; node < tree_.size(); ++node) {
    if (node <= examples_.size()) tree_[node] += examples_[node - 1].count;
    if (const std::size_t parent = node + (node & -node); parent < tree_.size())
      tree_[parent] += tree_[node];
  }
}

std::uint32_t Batches::draw_from_tree(std::uint64_t left) {
  std::uint64_t rank = random_.below(left);
  std::size_t passed = 0;
  for (std::size_t span = tree_.size() - 1; span > 0; span /= 2) {
    // Without a branch, since each turn is a coin toss.
    std::uint64_t& node = tree_[passed + span];
    const auto beyond = static_cast<std::uint64_t>(rank >= node);
    rank -= node & -beyond;
    passed += span & -beyond;
    node -= 1 - beyond;
  }
  return passed;
}

}  // namespace noughts
