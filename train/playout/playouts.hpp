#pragma once

#include <functional>
#include <vector>

#include "game/file/file_symmetry.hpp"
#include "model/value_network.hpp"
#include "train/playout/start_positions.hpp"
#include "train/playout/value_example.hpp"
#include "train/recipe.hpp"

namespace noughts {

/// What all the playouts of a run have in common.
struct PlayoutPlan {
  const Settings& settings;
  const StartPositions& starts;
  int threads = 1;
  /// For a rules file. Those of the other games are known.
  std::vector<FileSymmetry> symmetries;
  /// See StartPositions::draw.
  std::size_t early_moves = 0;
  /// Asked at each move, from any thread. Once it says so, the games under way are given up.
  std::function<bool()> is_out_of_time = [] { return false; };
};

/// Plays recorded positions to the end with the network's own best moves, and now and then a random
/// one, until there are enough examples for `wanted` places in batches. They depend on the seed and
/// `round`, but not on the number of threads.
[[nodiscard]] std::vector<ValueExample> play_out(const ValueNetwork& network,
                                                 const PlayoutPlan& plan, std::uint64_t round,
                                                 std::size_t wanted);

}  // namespace noughts
