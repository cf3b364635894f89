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

/// The file that goes beside an opponent: the types of a module, or the C# class of a library.
/// Empty for any other format.
[[nodiscard]] std::string companion_path(const std::string& path);

/// Also writes that file, unless the user has one of their own.
void export_to_file(Player& player, const std::string& path, const ExportSettings& settings);

}  // namespace noughts
