#pragma once

#include <deque>
#include <string_view>

#include "game/text/move_list.hpp"

namespace noughts {

/// As parse_moves(), with a copy of the rules that outlives the game.
inline Game game_after(const Rules& rules, std::string_view moves, int first_cell) {
  static std::deque<Rules> kept;
  return parse_moves(kept.emplace_back(rules), moves, first_cell);
}

}  // namespace noughts
