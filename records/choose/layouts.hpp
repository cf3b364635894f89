#pragma once

#include <string>
#include <vector>

#include "records/choose/sample.hpp"

// The layouts that are tried. Each list has the plainest first.

namespace noughts {

/// Among so many other columns, one with no name is looked for only beside the position, or at an
/// end of the row. That keeps the time in proportion to the file.
[[nodiscard]] inline bool is_crowded(const Sample& sample, const Layout& position) {
  return position.count(Role::kSkip) > 12U + std::min(sample.rules.moves(), 9);
}

// ---- game_layouts.cpp ----

/// The readings in which most rows are finished games. The moves alone decide, and results are
/// checked only afterwards. Otherwise wrong results could be made right by dropping each first
/// move.
[[nodiscard]] Readings find_games(const Sample& sample);
/// The same for columns that the user gave. It always finds one.
[[nodiscard]] Readings complete_games(const Sample& sample, const Layout& given);

// ---- board_layouts.cpp ----

/// The readings in which most rows hold a position that a game can reach. They give no moves.
[[nodiscard]] Readings find_boards(const Sample& sample);
/// `layout` with each way to write the board in its columns: symbols, planes and order.
[[nodiscard]] std::vector<Layout> with_board_styles(const Sample& sample, const Layout& layout);
/// Whether a field of `column` mostly holds more than one move or cell.
[[nodiscard]] bool holds_lists(const Sample& sample, std::size_t column);

// ---- position_layouts.cpp ----

/// The readings in which most rows are positions with legal moves. `boards` are from find_boards().
[[nodiscard]] Readings find_positions(const Sample& sample, const Readings& boards);
/// The same for columns that the user gave. It always finds one.
[[nodiscard]] Readings complete_positions(const Sample& sample, const Layout& given);

// ---- sides.cpp ----

/// `reading` with who is to move settled, or with each way to settle that which the file allows.
[[nodiscard]] Readings with_sides(const Sample& sample, Reading reading);

// ---- left_over.cpp ----

/// Which columns that `layout` skips could be moves or cells. Empty if none could.
[[nodiscard]] std::string left_over(const Sample& sample, const Layout& layout);
/// Whether the column has so few values, for so many rows, that it holds no moves.
[[nodiscard]] bool holds_values(const Sample& sample, std::span<const FittingRows::Entry> column,
                                bool is_last);

}  // namespace noughts
