#pragma once

#include <string>

#include "game/rules.hpp"
#include "support/json.hpp"

namespace noughts {

/// The game's name as a page shows it: "Connect Four".
[[nodiscard]] std::string game_title(const Rules& rules);

/// What a page needs to draw a game, as the type Look of export/web/look.js. Moves that are named
/// by numbers count from `first_cell`.
[[nodiscard]] Json board_look(const Rules& rules, int first_cell);

}  // namespace noughts
