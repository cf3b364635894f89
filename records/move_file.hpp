#pragma once

#include <string>

#include "game/bitboard_rules.hpp"
#include "game/move_table.hpp"
#include "support/progress.hpp"

namespace noughts {

/// Reads a table of positions, such as the rows of `board,move` that `export` writes. A board may
/// have several moves, in one row or in several.
[[nodiscard]] MoveTable read_move_file(const std::string& path, const BitboardRules& rules,
                                       const Notes& notes);

}  // namespace noughts
