#pragma once

#include <span>
#include <string>

#include "game/board.hpp"
#include "game/game.hpp"
#include "game/text/board_drawing.hpp"

namespace noughts {

// How a game of any kind is shown. Where X and O stand for the sides, `starter` is the first one's.

/// On one line, as `infer` and a cmd: player read it: a board or, for a rules file, the moves.
[[nodiscard]] std::string position_text(const Game& game, Mark starter = Mark::kX);

/// The same inside a sentence: "the board 'x...o...x'" or "the position after 'a7-a6'".
[[nodiscard]] std::string position_phrase(const Game& game);

/// Where it has no captions for the moves, a rules file's board only marks the chosen one.
[[nodiscard]] std::string draw_game(const Game& game, const Drawing& drawing,
                                    Mark starter = Mark::kX);

/// "X" or "O"; in a rules file, the symbol of the side's first piece.
[[nodiscard]] std::string side_text(const Rules& rules, Side side, Mark starter = Mark::kX);

/// "X has won", "X has won by 12" or "the game is a draw". The game must be over.
[[nodiscard]] std::string ending_text(const Game& game, Mark starter = Mark::kX);

/// "cell 4", "column 3", "f5" or "c3-d4"
[[nodiscard]] std::string move_text(const Rules& rules, Move move, int first_cell);

/// A list that parse_moves() reads back: "4,0,8", "f5d6c3" or "a7-a6 b2-b3".
[[nodiscard]] std::string history_text(const Rules& rules, std::span<const Move> moves,
                                       int first_cell = 0);

}  // namespace noughts
