#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/bitboard_rules.hpp"

namespace noughts {

/// Cuts a board's text into one symbol a cell, whatever its layout: a run of characters, rows, a
/// list, nested lists, or a drawn grid. An empty symbol is a cell that was left blank. Throws Error
/// if no layout gives the right number of cells.
[[nodiscard]] std::vector<std::string> cut_into_cells(const BitboardRules& rules,
                                                      std::string_view text);

/// The same, with nothing in place of the Error.
[[nodiscard]] std::optional<std::vector<std::string>> try_cut_into_cells(const BitboardRules& rules,
                                                                         std::string_view text);

}  // namespace noughts
