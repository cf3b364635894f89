#pragma once

#include <optional>
#include <string>

#include "export/formats.hpp"
#include "infer/player.hpp"
#include "support/progress.hpp"

namespace noughts {

struct ExportSettings {
  std::optional<ExportFormat> format;
  std::optional<std::string> name;
  bool int8 = false;
  bool force = false;
  /// Whether the player is `bundled`, whose source code gets the search and the levels.
  bool bundled = false;
  Notes notes = [](const std::string& /*note*/) {};
  Progress progress;
};

/// The format that `path` is written in. Throws Error for settings that do not suit it.
[[nodiscard]] ExportFormat checked_format(const std::string& path, const ExportSettings& settings);

/// Throws Error if the player has no such form.
[[nodiscard]] std::string export_bytes(Player& player, ExportFormat format,
                                       const ExportSettings& settings = {});

/// What to do instead of exporting a player that is not a network.
[[nodiscard]] std::string export_advice(const Rules& rules);

/// Where TypeScript looks for the types of the module `path`. Empty for any other file.
[[nodiscard]] std::string types_path(const std::string& path);

/// Also writes the types of a module that searches, unless the user has some of their own.
void export_to_file(Player& player, const std::string& path, const ExportSettings& settings);

}  // namespace noughts
