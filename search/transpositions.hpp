#pragma once

#include <cstdint>
#include <vector>

#include "game/position.hpp"

namespace noughts {

/// What one search has found out about the positions that it met, since many move orders lead to
/// each.
class Transpositions {
 public:
  struct Entry {
    PositionKey key;
    std::uint32_t search = 0;
    Move best_move = -1;
    /// Bounds on its score at `depth`.
    std::int16_t low = 0;
    std::int16_t high = 0;
    std::int16_t estimate = 0;
    std::int8_t depth = -1;
    bool has_estimate = false;
  };

  /// Forgets everything, at no cost.
  void start_search() { ++search_; }

  /// The entry of a position, which is blank if it is new or was pushed out. Valid until the next
  /// call.
  Entry& at(PositionKey key) {
    if (entries_.empty()) entries_.resize(kEntries);
    Entry& entry = entries_[key.hash() % kEntries];
    if (entry.search != search_ || entry.key != key) entry = {key, search_};
    return entry;
  }

 private:
  static constexpr std::size_t kEntries = 1 << 17;

  std::vector<Entry> entries_;
  std::uint32_t search_ = 0;
};

}  // namespace noughts
