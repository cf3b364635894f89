#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/bitboard_rules.hpp"

/// What gets copied along with a board, and how to take it off.
namespace noughts {

/// Whether it is an object with a key such as "turn", which taking the board out would ignore.
[[nodiscard]] bool holds_more_than_a_board(std::string_view original);

/// Drops terminal colours, turns typed line breaks into real ones, parts boxes as in "[x][ ][o]",
/// and takes the board out of the code around it, as in "board = np.array([...], dtype=int)".
[[nodiscard]] std::string without_code(std::string_view original);

/// A grid without the labels of its columns and rows, if it has them.
[[nodiscard]] std::optional<std::string> without_labels(const BitboardRules& rules,
                                                        std::string_view text);

/// Whether it is what our drawings write in a free cell: "45%" or "+0.25".
[[nodiscard]] bool is_caption(std::string_view symbol);

/// Whether `line` is a rule between the rows of a drawn grid.
[[nodiscard]] bool is_rule(std::string_view line);

}  // namespace noughts
