#pragma once

#include <string>
#include <vector>

#include "game/file/definition.hpp"

namespace noughts {

/// The board of a rules file, with what is needed to name each cell: labels along the edges or,
/// where the names follow no rows and columns, a second board that holds them. Each of `marked` is
/// drawn in brackets. On a board of blocks, the `open` cells show which block is in play.
[[nodiscard]] std::string draw_pieces(const RulesDefinition& rules, const std::vector<int>& cells,
                                      bool colour = false, const std::vector<int>& marked = {},
                                      const std::vector<int>& open = {});

}  // namespace noughts
