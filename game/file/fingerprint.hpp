#pragma once

#include <string>

#include "game/file/rules_file.hpp"

namespace noughts {

/// A hash of how the rules behave in a fixed set of seeded games: their boards, sides, legal moves,
/// features and results. Names, comments and the order of the moves do not count. Stored models
/// hold it, so it must never change.
[[nodiscard]] std::string fingerprint_of(const RulesFile& rules);

}  // namespace noughts
