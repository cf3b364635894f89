#pragma once

#include "records/choose/sample.hpp"

// The steps of the search for a layout. Each list has the plainest first.

namespace noughts {

/// Among so many other columns, one with no name is looked for only beside the position, or at an
/// end of the row. That keeps the time in proportion to the file.
[[nodiscard]] inline bool is_crowded(const Sample& sample, const Layout& position) {
  return position.count(Role::kSkip) > 12U + std::min(sample.rules.moves(), 9);
}

/// Whether noughts writes files like this one. Those are never asked about.
[[nodiscard]] bool is_our_own(const Sample& sample, const Layout& layout);

/// Whether moves come as runs of digits, such as 4453.
[[nodiscard]] bool has_runs(const Sample& sample, const Layout& layout);
/// `layout` with each way to write a move that the user has not ruled out.
[[nodiscard]] Layouts with_move_styles(const Sample& sample, const Layout& layout);
/// `layout` with each way to write the board in its columns: symbols, planes and order.
[[nodiscard]] Layouts with_board_styles(const Sample& sample, const Layout& layout);

/// The readings in which most rows are finished games, by --columns where that is given.
[[nodiscard]] Readings find_games(const Sample& sample);
/// The readings in which most rows hold a position that a game can reach. They give no moves.
[[nodiscard]] Readings find_boards(const Sample& sample);
/// The readings in which most rows are one of `boards` with legal moves, by --columns where that is
/// given.
[[nodiscard]] Readings find_positions(const Sample& sample, const Readings& boards);
/// `reading` with who is to move settled, or with each way to settle that which the file allows.
[[nodiscard]] Readings with_sides(const Sample& sample, Reading reading);

/// Which columns that `layout` skips could be moves or cells. Empty if none could.
[[nodiscard]] std::string left_over(const Sample& sample, const Layout& layout);
/// Whether the column has so few values, for so many rows, that it holds no moves.
[[nodiscard]] bool holds_values(const Sample& sample, const ColumnEntries& column);

}  // namespace noughts
