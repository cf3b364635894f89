#pragma once

#include <string>

#include "export/player_export.hpp"
#include "infer/load_player.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

struct ExportRequest {
  std::string name;
  PlayerOptions players;
  /// The player of that name, if it is loaded already.
  Player* player = nullptr;

  std::string output;
  ExportSettings settings;
};

void add_export_options(OptionTable& table, ExportRequest& request);

/// Writes the player or, with no output, returns a description of it.
std::string run_export(const ExportRequest& request, const Listener& listener);

}  // namespace noughts
