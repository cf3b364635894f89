#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/bitboard_rules.hpp"

namespace noughts {

struct DiscBoardText {
  /// In X and O, for cut_into_cells().
  std::string cells;
  std::optional<Mark> to_move;
};

/// Takes apart a board of black and white discs: a line of an .obf file, or a drawing with numbered
/// rows, with words such as "White to move" around it. Black is X, B, * or a filled circle, and
/// white is O, W or an empty circle.
[[nodiscard]] DiscBoardText split_disc_board(const BitboardRules& rules, std::string_view original);

/// "x", "b", "*" and "black" are X; "o", "w" and "white" are O. `word` is in lower case.
[[nodiscard]] std::optional<Mark> colour_named(std::string_view word);

}  // namespace noughts
