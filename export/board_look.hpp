#pragma once

#include "game/rules.hpp"
#include "support/json.hpp"

namespace noughts {

/// What a page needs to draw a game, as the type Look of export/web/look.js. Moves that are named
/// by numbers count from `first_cell`.
[[nodiscard]] Json board_look(const Rules& rules, int first_cell);

}  // namespace noughts
