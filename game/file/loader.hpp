#pragma once

#include <optional>
#include <string>

#include "game/file/rules_file.hpp"

namespace noughts {

/// Compiles, checks and loads a rules file, or loads what the user's cache has kept of that. Throws
/// Error for a file that does not compile, is past a limit, or has a fault.
[[nodiscard]] RulesFile load_rules_file(const std::string& path);

/// Tells the text of a rules file from others, in any process.
[[nodiscard]] std::string checksum_of_source(const RulesFile& rules);
/// The file with that checksum, under its latest path, if this process has loaded it. This reads
/// and compiles nothing.
[[nodiscard]] std::optional<RulesFile> loaded_rules_file(const std::string& checksum);

}  // namespace noughts
