#pragma once

#include <memory>
#include <vector>

#include "game/game.hpp"
#include "support/reservoir.hpp"
#include "train/labels/training_set.hpp"

namespace noughts {

/// The recorded positions from which playouts start: a uniform sample of at most `most` for each
/// move number. A position is kept as the game that it comes from, whatever its size.
class StartPositions {
 public:
  StartPositions(std::uint64_t most, std::uint64_t seed);

  void add(const GameRecord& game, bool is_finished = true);
  [[nodiscard]] bool empty() const { return by_move_.empty(); }
  [[nodiscard]] const DataSummary& summary() const { return summary_; }

  /// The moves that lead to one. Each move number is as likely as any other, though few random
  /// games last long. With `early_moves`, four in five come from that many first moves instead. It
  /// needs a game.
  [[nodiscard]] std::span<const Move> draw(Random& random, std::size_t early_moves = 0) const;

 private:
  std::uint64_t most_;
  Random random_;
  std::vector<Reservoir<std::shared_ptr<const std::vector<Move>>>> by_move_;
  DataSummary summary_;
};

}  // namespace noughts
