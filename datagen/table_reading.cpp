#include "datagen/table_reading.hpp"

#include <algorithm>
#include <vector>

namespace noughts {
namespace {

using Moves = TableReading::Moves;

struct Marks {
  Bitboard x = 0;
  Bitboard o = 0;
};

std::nullopt_t refuse(std::string* why, std::string cause) {
  if (why != nullptr) *why = std::move(cause);
  return std::nullopt;
}

/// Takes 0 and 1, true and false, and shares of probability.
std::optional<bool> flag_of(const Field& field) {
  if (field.kind == Field::kNumber && field.number >= 0 && field.number <= 1)
    return field.number > 0;
  if (field.text == "true" || field.text == "false") return field.text == "true";
  return std::nullopt;
}

std::optional<std::uint64_t> read_flags(const Row& row, std::size_t column, int count,
                                        std::string* why) {
  std::uint64_t set = 0;
  for (int i = 0; i < count; ++i) {
    const std::optional<bool> flag = flag_of(row[column + i]);
    if (!flag) return refuse(why, fmt::format("column {} is neither 0 nor 1.", column + i + 1));
    if (*flag) set |= bit(i);
  }
  return set;
}

std::optional<Marks> read_marks(const Rules& rules, const TableReading& reading, const Row& row,
                                std::string* why) {
  const std::size_t cells = rules.cells();
  if (row.size() < reading.board_column + cells * (reading.planes ? 2 : 1)) {
    return refuse(why, "the row is too short to hold a board.");
  }
  if (reading.planes) {
    const auto x = read_flags(row, reading.board_column, rules.cells(), why);
    const auto o = read_flags(row, reading.board_column + cells, rules.cells(), why);
    if (!x || !o) return std::nullopt;
    if ((*x & *o) != 0) return refuse(why, "a cell is flagged for both sides.");
    return Marks{*x, *o};
  }
  Marks marks;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string sign = sign_of(row[reading.board_column + cell]);
    if (sign == reading.empty_sign) continue;
    if (sign != reading.x_sign && sign != reading.o_sign) {
      return refuse(why, fmt::format("{} in column {} is no mark.", in_quotes(sign),
                                     reading.board_column + cell + 1));
    }
    (sign == reading.x_sign ? marks.x : marks.o) |= bit(cell);
  }
  return marks;
}

std::optional<MoveSet> read_moves(const Rules& rules, const TableReading& reading, const Row& row,
                                  std::string* why) {
  if (reading.moves == Moves::kFlags)
    return read_flags(row, reading.move_column, rules.moves(), why);
  MoveSet moves = 0;
  const std::size_t end = reading.moves == Moves::kList ? row.size() : reading.move_column + 1;
  for (std::size_t column = reading.move_column; column < end; ++column) {
    if (row[column].kind == Field::kBlank) continue;
    const Move move = row[column].whole_number().value_or(-1) - reading.first_cell;
    if (move < 0 || move >= rules.moves()) {
      return refuse(
          why, fmt::format("{} in column {} is no move.", in_quotes(row[column].text), column + 1));
    }
    moves |= bit(move);
  }
  return moves;
}

}  // namespace

Row spread_boards(const Rules& rules, const Row& row) {
  Row spread;
  for (const Field& field : row) {
    if (std::ssize(field.text) == rules.cells() && rules.cells() > 4 &&
        (field.text.find_first_not_of("xob._-+") == std::string::npos ||
         field.text.find_first_not_of("012") == std::string::npos)) {
      for (const char sign : field.text) spread.push_back(Field::of({&sign, 1}));
    } else {
      spread.push_back(field);
    }
  }
  return spread;
}

std::string sign_of(const Field& field) {
  if (field.kind == Field::kBlank) return "";
  const std::optional<int> number = field.text.size() > 1 ? field.whole_number() : std::nullopt;
  return number ? std::to_string(*number) : field.text;
}

bool has_reachable_board(const Rules& rules, const TableReading& reading, const Row& row) {
  const std::optional<Marks> marks = read_marks(rules, reading, row, nullptr);
  return marks && !why_unreachable(rules, marks->x, marks->o, {});
}

std::optional<LabelledPosition> read_position(const Rules& rules, const TableReading& reading,
                                              const Row& row, std::string* why) {
  if (reading.moves == Moves::kList ? row.size() < reading.move_column
                                    : row.size() != reading.width) {
    return refuse(why, fmt::format("the row has {} where the others have {}.",
                                   count_of(row.size(), "field"), reading.width));
  }
  const std::optional<Marks> marks = read_marks(rules, reading, row, why);
  if (!marks) return std::nullopt;
  if (const auto cause = why_unreachable(rules, marks->x, marks->o, {})) {
    return refuse(why, cause->substr(0, cause->find('.') + 1));  // Its advice is for infer.
  }
  Board board = make_board(rules, marks->x, marks->o, {});
  if (outcome_of(rules, board.position)) return LabelledPosition{board};

  const bool level = size_of(marks->x) == size_of(marks->o);
  Mark mover = level ? reading.moves_when_level : board.to_move();
  if (reading.side_column) {
    mover = sign_of(row[*reading.side_column]) == reading.x_to_move ? Mark::kX : Mark::kO;
    if (!level && mover != board.to_move()) {
      return refuse(why, fmt::format("{} is said to move, but is a mark ahead.", letter(mover)));
    }
  }
  board = make_board(rules, marks->x, marks->o, {.to_move = mover});

  const auto moves =
      reading.moves == Moves::kNone ? MoveSet{0} : read_moves(rules, reading, row, why);
  if (!moves) return std::nullopt;
  if (*moves == 0) return refuse(why, "the game goes on, but the row gives no move.");
  if (const MoveSet taken = *moves & ~open_moves(rules, board.position); taken != 0) {
    return refuse(why, fmt::format("the best move, {} {}, is not free.", rules.move_noun(),
                                   lowest(taken) + reading.first_cell));
  }
  return LabelledPosition{board, *moves};
}

std::string describe(const Rules& rules, const TableReading& reading) {
  const auto columns = [](std::size_t first, std::size_t count) {
    return fmt::format("columns {} to {}", first + 1, first + count);
  };
  const std::size_t cells = rules.cells();
  std::vector<std::string> parts;
  if (reading.planes) {
    parts.push_back("flags for X, then O, in " + columns(reading.board_column, 2 * cells));
  } else {
    parts.push_back(fmt::format("cells in {} ({} is X, {} is O)",
                                columns(reading.board_column, cells), in_quotes(reading.x_sign),
                                in_quotes(reading.o_sign)));
  }
  if (reading.moves == Moves::kNone) return parts[0] + ", no moves";
  if (reading.moves == Moves::kFlags) {
    parts.push_back("best-move flags in " + columns(reading.move_column, rules.moves()));
  } else {
    parts.push_back(
        fmt::format("{} column {} counted from {}",
                    reading.moves == Moves::kOne ? "the best move in" : "best moves from",
                    reading.move_column + 1, reading.first_cell));
  }
  parts.push_back(
      reading.side_column
          ? fmt::format("the side to move in column {}", *reading.side_column + 1)
          : fmt::format("{} to move when the counts are equal", letter(reading.moves_when_level)));
  return join(parts, ", ");
}

}  // namespace noughts
