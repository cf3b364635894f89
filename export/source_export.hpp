#pragma once

#include <string>

#include "export/exported_player.hpp"

namespace noughts {

// A player as source code. `name` starts the name of everything in it, and must be a C identifier.

void require_identifier(const std::string& name);

[[nodiscard]] std::string c_header(const ExportedPlayer& player, const std::string& name);
/// In the integers of RoundedNetwork.
[[nodiscard]] std::string int8_header(const Network& network, const std::string& name);
/// The engine with exported functions, for other languages to call.
[[nodiscard]] std::string c_library(const ExportedPlayer& player, const std::string& name);
/// A class that calls it, once it has been built as the shared library `library`.
[[nodiscard]] std::string csharp_class(const ExportedPlayer& player, const std::string& name,
                                       const std::string& library);
[[nodiscard]] std::string javascript_module(const ExportedPlayer& player, const std::string& name);
/// The .d.ts file for the module of a player that searches.
[[nodiscard]] std::string typescript_types(const ExportedPlayer& player, const std::string& name);
/// A plain script that sets the global `player`, for export/web/solo_game.js.
[[nodiscard]] std::string page_script(const ExportedPlayer& player);

}  // namespace noughts
