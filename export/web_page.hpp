#pragma once

#include <string>

#include "export/exported_player.hpp"
#include "support/json.hpp"

namespace noughts {

/// What export/web/board.js needs to draw a game, as its type Look.
[[nodiscard]] Json board_look(const BitboardRules& rules);

/// A game against `player` in one HTML file.
[[nodiscard]] std::string web_page(const ExportedPlayer& player);

}  // namespace noughts
