#pragma once

#include <string>

#include "game/file/rules_file.hpp"

namespace noughts {

/// Compiles, checks and loads a rules file, or loads what the user's cache has kept of that. Throws
/// Error for a file that does not compile, is past a limit, or has a fault.
[[nodiscard]] RulesFile load_rules_file(const std::string& path);

}  // namespace noughts
