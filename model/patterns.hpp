#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "model/window_rows.hpp"

namespace noughts {

/// Which rows of a value network's first layer a position picks, in a game with bitboards.
///
/// Each window that is not empty picks one row by its contents, if it has a row for them. Then each
/// cell of each feature plane picks one. The planes come twice, for an even and for an odd number
/// of marks, since who will have to fill a cell decides many games. With lines of four cells:
///
///     line w, the mover's marks as the bits m       row 30 w + m - 1
///     line w, the opponent's marks as the bits o    row 30 w + 15 + o - 1
///     plane p, cell c, an even number of marks      row 30 lines + p cells + c
///     plane p, cell c, an odd number of marks       row 30 lines + (planes + p) cells + c
///
/// A window that shares rows is first turned to its smallest orientation. Its contents are then a
/// number in base 3, with 1 for the mover, 2 for the opponent and the lowest cell as the last
/// digit. The rows come in that order, and patterns that are mirror images take the row of the
/// lower one.
class Patterns : public WindowRows {
 public:
  explicit Patterns(const BitboardRules& rules);

  [[nodiscard]] const BitboardRules& rules() const { return rules_; }
  [[nodiscard]] int rows() const { return first_row_of_plane(2 * planes_); }
  [[nodiscard]] int planes() const { return planes_; }

  [[nodiscard]] int first_row_of_plane(int plane) const { return window_rows_ + plane * cells(); }
  /// 0, or planes() for an odd number of marks.
  [[nodiscard]] int first_plane(Position position) const { return position.marks() % 2 * planes_; }

  [[nodiscard]] Contents contents_of(Position position) const;
  void append_rows(Position position, std::vector<PickedRow>& rows) const;

 private:
  BitboardRules rules_;
  int planes_;
  int window_rows_ = 0;
};

}  // namespace noughts
