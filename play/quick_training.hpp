#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "infer/load_player.hpp"

namespace noughts {

/// A player, with what there is to say of it before a game.
struct Opponent {
  std::unique_ptr<Player> player;
  std::vector<std::string> notes;
};

/// Who plays when nobody is named: for tic-tac-toe a network that is trained on the spot, and
/// otherwise a search.
[[nodiscard]] Opponent default_opponent(const PlayerOptions& options, std::uint64_t seed);

}  // namespace noughts
