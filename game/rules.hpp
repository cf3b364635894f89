#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noughts {

/// A set of cells. Bit i is cell i, counted row by row from the top, with no spare column:
///
///     0 | 1 | 2
///     3 | 4 | 5
///     6 | 7 | 8
using Bitboard = std::uint64_t;
/// A cell or, with gravity, a column.
using Move = int;
/// A set of moves: bit i is move i.
using MoveSet = std::uint64_t;

inline constexpr int kMaxCells = 64;

[[nodiscard]] constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }
[[nodiscard]] constexpr bool has(std::uint64_t set, int index) { return (set >> index & 1) != 0; }
[[nodiscard]] constexpr int size_of(std::uint64_t set) { return std::popcount(set); }
[[nodiscard]] constexpr int lowest(std::uint64_t set) { return std::countr_zero(set); }
/// The member that has `rank` members below it.
[[nodiscard]] constexpr int nth_member(std::uint64_t set, std::uint64_t rank) {
  for (; rank > 0; --rank) set &= set - 1;
  return lowest(set);
}

/// `for (int cell : Members(set))` visits a set's members, lowest first.
class Members {
 public:
  explicit constexpr Members(std::uint64_t set) : rest_(set) {}
  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  std::uint64_t rest_;
};

/// A game of k in a row.
class Rules {
 public:
  /// Throws Error unless the board has at most 64 cells and a line fits on it.
  Rules(int rows, int columns, int line, bool gravity);
  /// Tic-tac-toe.
  Rules() : Rules(3, 3, 3, false) {}

  /// "tictactoe", "connect4", or rows x columns and line length: "4x4k4", with gravity "4x5k4g".
  [[nodiscard]] static Rules parse(std::string_view name);
  [[nodiscard]] std::string name() const;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool gravity() const { return gravity_; }
  [[nodiscard]] int cells() const { return rows_ * columns_; }
  [[nodiscard]] int moves() const { return gravity_ ? columns_ : cells(); }
  /// "cell" or "column"
  [[nodiscard]] std::string_view move_noun() const { return gravity_ ? "column" : "cell"; }
  /// Whether all positions can be listed in a moment: a few hundred thousand at most.
  [[nodiscard]] bool is_small() const { return cells() <= (gravity_ && rows_ > 2 ? 16 : 12); }

  [[nodiscard]] Bitboard all_cells() const { return all_cells_; }
  /// The cells on which `move` could land.
  [[nodiscard]] Bitboard cells_of(Move move) const { return first_move_cells_ << move; }
  [[nodiscard]] Move move_to(int cell) const { return gravity_ ? cell % columns_ : cell; }
  /// Both count from 0. Nothing if that is off the board.
  [[nodiscard]] std::optional<int> cell_at(int row, int column) const {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return std::nullopt;
    return row * columns_ + column;
  }

  /// The cells on which the next mark can land.
  [[nodiscard]] Bitboard playable(Bitboard occupied) const {
    return (occupied >> columns_ | grounded_) & ~occupied;
  }
  [[nodiscard]] bool has_line(Bitboard marks) const;
  /// The cells, free or not, that would complete a line of `marks`.
  [[nodiscard]] Bitboard completing(Bitboard marks) const;
  /// The `free` cells of the lines that hold `marks` but for two free cells.
  [[nodiscard]] Bitboard two_short(Bitboard marks, Bitboard free) const;
  /// The `playable` cells after which none of the opponent's `threats`, the free cells that would
  /// complete its lines, is playable.
  [[nodiscard]] Bitboard safe(Bitboard playable, Bitboard threats) const {
    if (const Bitboard forced = playable & threats; forced != 0)
      playable = (forced & (forced - 1)) == 0 ? forced : 0;
    return gravity_ ? playable & ~(threats << columns_) : playable;
  }
  /// Every line on the board.
  [[nodiscard]] std::vector<Bitboard> lines() const;

  bool operator==(const Rules&) const = default;

 private:
  /// A line runs from a cell in `starts`, `step` bits at a time. The mask keeps it from wrapping
  /// round an edge; a direction in which no line fits has no starts and a step of 0.
  struct Direction {
    int step = 0;
    Bitboard starts = 0;
    bool operator==(const Direction&) const = default;
  };

  int rows_;
  int columns_;
  int line_;
  bool gravity_;
  Bitboard all_cells_ = 0;
  Bitboard grounded_ = 0;  ///< The cells that need no mark beneath them.
  Bitboard first_move_cells_ = 1;
  std::array<Direction, 4> directions_{};
};

}  // namespace noughts
