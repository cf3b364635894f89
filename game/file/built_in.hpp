#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/file/rules_file.hpp"

namespace noughts {

// The rules files that the build has compiled in. cmake/BuiltInRules.cmake lists them.

[[nodiscard]] std::vector<std::string> built_in_rules_names();
[[nodiscard]] std::optional<RulesFile> built_in_rules(std::string_view name);
/// The one whose GAME_TITLE that is.
[[nodiscard]] std::optional<RulesFile> built_in_rules_titled(std::string_view title);

}  // namespace noughts
