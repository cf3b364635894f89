#pragma once

#include <string>

#include "game/bitboard_rules.hpp"

namespace noughts {

/// The plain spelling: "x...o...x" or, with discs and the side to move, "-----OX--XO----- X".
[[nodiscard]] std::string board_text(const BitboardRules& rules, const Board& board);

/// "X has won", "X has won by 12" or "the game is a draw". The game must be over.
[[nodiscard]] std::string result_text(const BitboardRules& rules, const Board& board);

}  // namespace noughts
