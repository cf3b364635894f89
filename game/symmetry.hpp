#pragma once

#include <array>
#include <vector>

#include "game/bitboard_rules.hpp"

namespace noughts {

/// The ways to rotate or mirror a board that leave its game the same: 8 for a square, 4 for an
/// oblong, 2 with gravity. Symmetry s moves a mark by the steps whose bit it has, in this order:
///
///     bit 0: mirror left and right     bit 1: mirror top and bottom     bit 2: swap rows and
///     columns
///
/// Stored models depend on that numbering, since a tie between orientations goes to the first.
class Symmetries {
 public:
  explicit Symmetries(const BitboardRules& rules);

  [[nodiscard]] int size() const { return static_cast<int>(images_.size()); }

  /// Where `cell` goes. This serves for moves too, since a column is numbered like its top cell.
  [[nodiscard]] int image(int symmetry, int cell) const { return images_[symmetry][cell]; }
  /// Rotates or mirrors a Bitboard or a MoveSet.
  [[nodiscard]] std::uint64_t apply(int symmetry, std::uint64_t set) const;
  [[nodiscard]] Position apply(int symmetry, Position position) const {
    return {apply(symmetry, position.mover), apply(symmetry, position.opponent)};
  }

  /// The first symmetry that takes `position` to the smallest of its orientations.
  [[nodiscard]] int to_canonical(Position position) const;
  /// The one orientation that stands for all of them.
  [[nodiscard]] Position canonical(Position position) const {
    return apply(to_canonical(position), position);
  }
  /// `moves`, with every other move that leads to the same position up to symmetry.
  [[nodiscard]] MoveSet with_twins(Position position, MoveSet moves) const;

 private:
  BitboardRules rules_;
  std::vector<std::array<std::uint8_t, kMaxCells>> images_;
};

/// Where a symmetry of that number takes `cell`. From 4 on, the grid must be square.
[[nodiscard]] int image_of_cell(const Grid& grid, int symmetry, int cell);

}  // namespace noughts
