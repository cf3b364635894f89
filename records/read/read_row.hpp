#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/layout.hpp"
#include "records/record.hpp"
#include "records/split/field.hpp"

namespace noughts {

/// The game or the position in `row`. Nothing unless the rules allow it and it agrees with its
/// result, if it has one. The cause then goes to `why`, where given.
[[nodiscard]] std::optional<Record> read_row(const BitboardRules& rules, const Layout& layout,
                                             const Row& row, std::string* why = nullptr);

// ---- Its parts. Each gives nothing for a row that it refuses. ----

using FieldList = std::vector<const Field*>;
using ItemList = std::vector<const Item*>;

/// A row's fields, matched to a layout's columns.
struct RowColumns {
  /// Gives a role to each of the first `width` fields, and none of them to `omitted`. False if they
  /// are too many, or too few for the elastic column to have any.
  bool match(std::size_t width, std::optional<Role> omitted = std::nullopt);

  [[nodiscard]] FieldList all(Role role) const;
  /// Null if no column has that role, or the row ends before it.
  [[nodiscard]] const Field* one(Role role) const;
  /// An item for each field of `role` or, where that is one field, its own items.
  [[nodiscard]] ItemList entries(Role role) const;

  /// Most layouts that are tried are wrong, so a cause is put into words only if `why` asks for it.
  template <typename... Args>
  std::nullopt_t refuse(fmt::format_string<Args...> format, Args&&... args) const {
    if (why != nullptr) *why = fmt::format(format, std::forward<Args>(args)...);
    return std::nullopt;
  }

  const BitboardRules& rules;
  const Layout& layout;
  const Row& fields;
  std::string* why = nullptr;
  std::vector<Role> roles;
};

/// The moves in some fields, as they are written. They may not be legal.
struct WrittenMoves {
  std::vector<Move> moves;
  /// Of "X4 O0 X8": who made each.
  std::vector<Mark> marks;
  /// A result that follows them in the same field.
  std::optional<Verdict> verdict;
};

/// Those in the fields of `role`. Blanks around them are ignored, and so are those between moves to
/// learn, but one inside a game is a move that got lost.
[[nodiscard]] std::optional<WrittenMoves> read_moves(const RowColumns& row, Role role);

struct Marks {
  Bitboard x = 0;
  Bitboard o = 0;

  bool operator==(const Marks&) const = default;
};

/// One per cell, from a field each or from one field in any spelling of a board. Empty if they are
/// not as many.
[[nodiscard]] std::vector<std::string> cell_symbols(const RowColumns& row, Role role);
/// The row's board or, if `next`, its board after the move. Some game can reach it.
[[nodiscard]] std::optional<Marks> read_marks(const RowColumns& row, bool next);
/// `marks`, if some game can reach them.
[[nodiscard]] std::optional<Marks> if_reachable(const RowColumns& row, Marks marks);
/// The side in a field of kSide or kStarter. Nothing if it is blank.
[[nodiscard]] std::optional<Mark> side_named(const RowColumns& row, const Field& field);
/// The side in a board's field such as ".X...XX..XO..... O", which may be null.
[[nodiscard]] std::optional<Mark> side_after_cells(const BitboardRules& rules, const Field* board);

/// The position that a row's board holds, with its labels.
[[nodiscard]] std::optional<Record> read_board_row(const RowColumns& row);
/// `board` with the labels and the score that the row gives it.
[[nodiscard]] std::optional<Record> label_position(const RowColumns& row, const Board& board);
/// A line of an .obf file: the cells, the side to move, and any moves with their final margins, as
/// in "--XXXXX-...OOO-- X; G8:+18; H1:+12;". A bare number in their place is the position's own.
[[nodiscard]] std::optional<Record> read_obf_row(const RowColumns& row);

}  // namespace noughts
