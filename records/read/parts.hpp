#pragma once

#include <optional>
#include <span>

#include "records/read/row_columns.hpp"
#include "records/record.hpp"

// The parts that read_row() is made of.

namespace noughts {

// ---- moves.cpp ----

/// The moves in some fields, as they are written. They may not be legal.
struct WrittenMoves {
  std::vector<Move> moves;
  /// Of "X4 O0 X8": who made the first.
  std::optional<Mark> first_mark;
  bool marks_alternate = true;
  /// A result that follows them in the same field.
  std::optional<Verdict> verdict;
};

/// Blanks around the moves are ignored, and so are those between them in a `set`, but one inside a
/// game is a move that got lost.
[[nodiscard]] std::optional<WrittenMoves> read_moves(const Rules& rules, const Layout& layout,
                                                     std::span<const Field* const> fields, bool set,
                                                     std::string* why);

// ---- boards.cpp ----

struct Marks {
  Bitboard x = 0;
  Bitboard o = 0;

  bool operator==(const Marks&) const = default;
};

/// One entry per cell, from a field each or from one field in any spelling of a board. Empty if
/// they are not as many.
[[nodiscard]] std::vector<std::string> cell_symbols(const Rules& rules, const Layout& layout,
                                                    const std::vector<const Field*>& fields);

/// The side in a field such as ".X...XX..XO..... O", which may be null.
[[nodiscard]] std::optional<Mark> side_after_cells(const Rules& rules, const Field* board);

/// The row's board or, if `next`, its board after the move. No game may be able to reach it.
[[nodiscard]] std::optional<Marks> read_marks(const Rules& rules, const Layout& layout,
                                              const RowColumns& row, bool next, std::string* why);

/// The set of those of `count` entries that are 1 or true. They lie `step` apart, from `first` on.
[[nodiscard]] std::optional<std::uint64_t> read_flags(const std::vector<const Item*>& entries,
                                                      int count, std::string* why,
                                                      std::size_t first = 0, std::size_t step = 1);

// ---- positions.cpp ----

/// The side in a field of kSide or kStarter. Nothing if it is blank.
[[nodiscard]] std::optional<Mark> side_named(const Rules& rules, const Layout& layout,
                                             const Field& field);

/// The position that a row's board holds, with its labels.
[[nodiscard]] std::optional<Record> read_board_row(const Rules& rules, const Layout& layout,
                                                   const RowColumns& row, std::string* why);

/// `board` with the labels and the score that the row gives it.
[[nodiscard]] std::optional<Record> label_position(const Rules& rules, const Layout& layout,
                                                   const RowColumns& row, const Board& board,
                                                   std::string* why);

// ---- obf.cpp ----

/// A line of an .obf file: the cells, the side to move, and any moves with their final margins, as
/// in "--XXXXX-...OOO-- X; G8:+18; H1:+12;". A bare number in their place is the position's own.
[[nodiscard]] std::optional<Record> read_obf_row(const Rules& rules, const Row& row,
                                                 std::string* why);

}  // namespace noughts
