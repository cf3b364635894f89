#pragma once

#include <optional>
#include <string>

#include "game/bitboard.hpp"

namespace noughts {

/// The rows and columns of a board.
class Grid {
 public:
  constexpr Grid(int rows, int columns) : rows_(rows), columns_(columns) {}

  [[nodiscard]] constexpr int rows() const { return rows_; }
  [[nodiscard]] constexpr int columns() const { return columns_; }
  [[nodiscard]] constexpr int cells() const { return rows_ * columns_; }
  /// For a board of at most kMaxCells.
  [[nodiscard]] constexpr Bitboard all_cells() const {
    return ~Bitboard{0} >> (kMaxCells - cells());
  }

  /// Both count from 0. Nothing if that is off the board.
  [[nodiscard]] constexpr std::optional<int> cell_at(int row, int column) const {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return std::nullopt;
    return row * columns_ + column;
  }

  /// "a1" is at the top left, and "b1" to the right of it.
  [[nodiscard]] std::string cell_name(int cell) const {
    return static_cast<char>('a' + cell % columns_) + std::to_string(cell / columns_ + 1);
  }

  bool operator==(const Grid&) const = default;

 private:
  int rows_;
  int columns_;
};

}  // namespace noughts
