#pragma once

#include "game/file/rules_file.hpp"
#include "game/file/workshop.hpp"

namespace noughts {

/// Plays random games of the workshop's file in a child process, under the sanitizers. Throws an
/// Error for the first fault, with its cause, its line if that is known, the moves and the board.
/// It leaves `mean_length` to the caller.
[[nodiscard]] RulesFacts check_rules(const Workshop& workshop, const RulesDefinition& rules);

}  // namespace noughts
