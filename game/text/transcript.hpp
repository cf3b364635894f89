#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/grid.hpp"

// A transcript is a list of lettered cells, such as "f5d6c3". All words here are in lower case.

namespace noughts {

/// Takes a cell such as "f5" off the front of `text`, if it starts with one of the board's.
[[nodiscard]] std::optional<int> take_cell(const Grid& grid, std::string_view& text);

/// Takes any passes off the front of `text`: "pass", "pa", "ps" or dashes, which may also just part
/// the moves.
void take_passes(std::string_view& text);

/// "f5d6c3"
[[nodiscard]] std::string transcript_text(const Grid& grid, std::span<const Move> moves);

}  // namespace noughts
