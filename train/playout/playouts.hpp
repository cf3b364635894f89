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

/// Whether, more often than not, two moves of a position leave the last hidden layer exactly the
/// same. Too large a learning rate does that, by leaving units stuck at their limits. An untrained
/// network is wrong, but does tell moves apart.
[[nodiscard]] bool has_collapsed(ValueNetwork network);

}  // namespace noughts
