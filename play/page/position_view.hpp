#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "infer/player.hpp"
#include "support/json.hpp"

namespace noughts {

/// For each cell: 0 if it is empty, 1 for the side that started, 2 for the other.
[[nodiscard]] Json cells_of(const BitboardRules& rules, const Turn& turn);
[[nodiscard]] Json members_of(std::uint64_t set);

/// What the page draws of a game: its cells, its result, its last turn, and its legal moves. The
/// cells after a move let a click be shown before there is an answer.
[[nodiscard]] Json position_view(const Rules& rules, const Game& game);

/// Adds to the view of a game that goes on the move that `player` prefers, whether it might
/// play another, and the solver's score
/// for those that have one.
void add_hints(Json& view, const Game& game, Player& player,
               const std::vector<std::optional<int>>& solved);

}  // namespace noughts
