#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "game/board.hpp"

namespace noughts {

struct Drawing {
  /// What to write, in at most five characters, where each move would land. May be empty.
  std::vector<std::string> captions;
  /// This move's caption stands in brackets.
  std::optional<Move> chosen;
  bool colour = false;
  /// With gravity, the columns are numbered from this beneath the board.
  int first_cell = 0;
};

/// A grid that parse_board() reads back.
[[nodiscard]] std::string draw_board(const BitboardRules& rules, const Board& board,
                                     const Drawing& drawing);

}  // namespace noughts
