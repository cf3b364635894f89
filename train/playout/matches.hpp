#pragma once

#include <cstdint>

#include "model/value_network.hpp"
#include "support/random.hpp"

namespace noughts {

// What training finds out about its networks, with no other player to ask.

struct MatchScore {
  /// The share of the points.
  double share = 0;
  int games = 0;

  /// Whether chance would seldom give so much to a network that is no better than its rival.
  [[nodiscard]] bool is_clear_lead() const { return share - 0.5 > 1 / std::sqrt(games); }
};

/// How `network` fares against `rival`, each looking one move ahead, in pairs of games from random
/// openings. It ends after 500 pairs, or with the pair that reaches `enough_moves`.
[[nodiscard]] MatchScore score_against(const ValueNetwork& network, const ValueNetwork& rival,
                                       std::uint64_t enough_moves, Random random);

/// Whether, more often than not, two moves of a position leave the last hidden layer exactly the
/// same. Too large a learning rate does that, by leaving units stuck at their limits. An untrained
/// network is wrong, but does tell moves apart.
[[nodiscard]] bool has_collapsed(ValueNetwork network);

}  // namespace noughts
