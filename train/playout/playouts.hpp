#pragma once

#include <vector>

#include "model/value_evaluator.hpp"
#include "train/labels/lambda_returns.hpp"
#include "train/playout/start_positions.hpp"
#include "train/recipe.hpp"

namespace noughts {

/// Plays recorded positions to the end with the network's own best moves, and now and then a random
/// one, until there are at least `count` examples. They depend on the seed and `round`, but not on
/// the number of `threads`.
[[nodiscard]] std::vector<ValueExample> play_out(const ValueNetwork& network,
                                                 const StartPositions& starts,
                                                 const Settings& settings, std::uint64_t round,
                                                 std::size_t count, int threads);

/// The share of the points that `network` takes from `rival`, each looking one move ahead, in
/// `pairs` of games from random openings.
[[nodiscard]] double score_against(const ValueNetwork& network, const ValueNetwork& rival,
                                   int pairs, Random random);

/// Whether the network is blind to the moves: where the rules show within two moves that some are
/// better than others, it gives them all one value more often than not. An untrained network is not
/// blind, only wrong. Too large a learning rate leaves a layer's units stuck at their limits.
[[nodiscard]] bool has_collapsed(const ValueNetwork& network);

}  // namespace noughts
