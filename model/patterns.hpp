#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/rules.hpp"

namespace noughts {

/// Which rows of a value network's first layer a position picks.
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
class Patterns {
 public:
  static constexpr int kMostWindows = 4 * kMaxCells;
  /// For each window, its contents in base 3, plus a constant that selects its list of offsets.
  using Contents = std::array<std::uint16_t, kMostWindows>;

  /// A window that holds some cell, and the power of 3 that the cell has in it.
  struct Place {
    std::uint16_t window;
    std::uint16_t power;
  };

  explicit Patterns(const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int rows() const { return first_row_of_plane(2 * planes_); }
  [[nodiscard]] int windows() const { return static_cast<int>(first_rows_.size()); }
  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] std::span<const Place> places_of(int cell) const { return places_[cell]; }
  [[nodiscard]] const Contents& empty_board() const { return empty_board_; }

  /// Below 0 if those contents pick no row.
  [[nodiscard]] int row_of(int window, int contents) const {
    return first_rows_[window] + offsets_[contents];
  }
  [[nodiscard]] std::span<const std::int32_t> first_rows() const { return first_rows_; }
  [[nodiscard]] std::span<const std::int32_t> offsets() const { return offsets_; }

  [[nodiscard]] int first_row_of_plane(int plane) const {
    return window_rows_ + plane * rules_.cells();
  }
  /// 0, or planes() for an odd number of marks.
  [[nodiscard]] int first_plane(Position position) const { return position.marks() % 2 * planes_; }

  [[nodiscard]] Contents contents_of(Position position) const;
  void append_rows(Position position, std::vector<std::int32_t>& rows) const;

 private:
  Rules rules_;
  int planes_;
  int window_rows_ = 0;
  std::vector<std::int32_t> first_rows_;
  std::vector<std::int32_t> offsets_;
  Contents empty_board_{};
  std::array<std::vector<Place>, kMaxCells> places_;
};

}  // namespace noughts
