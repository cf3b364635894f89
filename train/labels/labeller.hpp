#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "records/record.hpp"
#include "train/labels/move_graph.hpp"
#include "train/labels/move_sample.hpp"
#include "train/labels/training_set.hpp"
#include "train/recipe.hpp"

namespace noughts {

/// Turns games, or labelled positions, into examples. Its memory grows with the number of distinct
/// positions, not of games.
class Labeller {
 public:
  Labeller(const KInARow& rules, const Settings& settings);

  // Each throws Error if the settings' labels cannot come from such data.
  void add(const GameRecord& game);
  void add(const LabelledPosition& row);

  /// Call it once. Throws Error if there is nothing to learn from.
  [[nodiscard]] TrainingSet finish();

 private:
  struct PlayedMove {
    Position position;
    Move move;
    bool operator==(const PlayedMove&) const = default;
  };
  struct PlayedMoveHash {
    std::size_t operator()(const PlayedMove& played) const noexcept {
      return std::hash<Position>()(played.position) + played.move;
    }
  };

  void require_small_graph() const;
  void count(Position position, Move move);
  [[nodiscard]] std::vector<Example> label();

  KInARow rules_;
  Settings settings_;
  MoveGraph graph_;
  /// How many examples each of the graph's positions becomes, at most.
  int orientations_ = 1;
  MoveSample sample_;
  std::unordered_map<PlayedMove, std::uint32_t, PlayedMoveHash> played_;
  TrainingSet set_;
};

}  // namespace noughts
