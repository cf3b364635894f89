#pragma once

#include <string>
#include <string_view>

#include "game/bitboard_rules.hpp"
#include "game/board.hpp"

namespace noughts {

struct ParsedBoard {
  Board board;
  /// Set where something was guessed, or a symbol was read as something else than it usually means.
  std::string note;
  /// The side that was said to move has no move, so on `board` it is the other's turn.
  bool must_pass = false;
};

/// Reads a board in any common spelling. Throws Error for text that is not a board, and for a board
/// that no game can reach. The game on it may be over.
[[nodiscard]] ParsedBoard parse_board(const BitboardRules& rules, std::string_view text,
                                      BoardOptions options = {});

/// Whether `symbol`, in lower case, is one of the ways to write "nothing here".
[[nodiscard]] bool is_blank_symbol(std::string_view symbol);

}  // namespace noughts
