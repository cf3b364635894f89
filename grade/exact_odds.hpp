#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "game/game.hpp"
#include "grade/position_graph.hpp"
#include "infer/player.hpp"

namespace noughts {

/// How a player fares from one side.
struct Odds {
  /// Against `random`.
  double win = 0;
  double draw = 0;
  double loss = 0;
  /// A game that beats the player: a shortest one, where the odds are exact. It is unfinished if
  /// the player loses it by an illegal move.
  std::optional<GameRecord> losing_line;
  /// 0 where the odds are exact; otherwise the number of games that they come from.
  std::uint64_t games = 0;
};

/// With a policy for each position of the graph. An illegal move loses the game, and play that goes
/// on for ever is a draw.
[[nodiscard]] Odds exact_odds(const PositionGraph& graph, std::span<const Policy> policies,
                              Side side);

}  // namespace noughts
