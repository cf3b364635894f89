#pragma once

#include <string>

#include "export/exported_player.hpp"

namespace noughts {

/// A game against `player` in one HTML file.
[[nodiscard]] std::string web_page(const ExportedPlayer& player);

}  // namespace noughts
