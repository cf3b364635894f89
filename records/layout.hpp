#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.hpp"

namespace noughts {

/// What a column holds. Those that have one entry per cell or per move may also be a list in one
/// column.
enum class Role : std::uint8_t {
  kSkip,
  kMoves,  ///< The moves played, in any number of fields.
  kResult,
  kCell,  ///< A symbol for each cell.
  kX,     ///< A 0 or 1 for each cell.
  kO,
  kPlanes,  ///< Those of X and of O in one column, a side at a time.
  kOneHot,  ///< The same, a cell at a time.
  kSide,    ///< Who is to move.
  kStarter,
  kMove,  ///< One move to learn.
  kRow,   ///< The same as a row and a column.
  kColumn,
  kBest,   ///< Several, in any number of fields.
  kFlag,   ///< A 0 or 1 for each move.
  kScore,  ///< A number for each move, or one for the position.
  kNext,   ///< The board after the move.
  kObf,    ///< The whole row is a line of an .obf file.
};

/// How a move is written. Unless it says otherwise, a1 is at the top left, and its letter is the
/// column.
enum class MoveStyle : std::uint8_t {
  kNumber,
  kDigits,
  kRowColumn,
  kColumnRow,
  kA1,
  kA1AtBottom,
  kA1LetterIsRow
};

/// The order of a board's cells.
enum class CellOrder : std::uint8_t { kRows, kRowsFromBottom, kColumnsFromBottom, kColumns };

/// How the rows of a file are read. Its default is the plain form: 6,8,3,4,2,0,lose.
struct Layout {
  /// "skip,moves,result", "cell*9,side,move". Throws Error for anything that text() cannot give.
  [[nodiscard]] static Layout parse(std::string_view columns);
  /// The roles, with those of the choices below that the rules might not be able to settle.
  [[nodiscard]] std::string text() const;

  [[nodiscard]] std::size_t count(Role role) const;
  [[nodiscard]] bool has(Role role) const { return count(role) > 0; }
  [[nodiscard]] bool has_any(std::initializer_list<Role> roles) const;
  /// The first column with that role, or the number of columns.
  [[nodiscard]] std::size_t first(Role role) const;
  [[nodiscard]] bool has_board() const;
  /// Whether a row says which moves are good.
  [[nodiscard]] bool has_labels() const;

  /// The column that takes the fields by which a row is wider or narrower than the layout.
  [[nodiscard]] std::optional<std::size_t> elastic() const;

  bool operator==(const Layout&) const = default;

  std::vector<Role> columns{Role::kMoves, Role::kResult};
  /// A column that is skipped, however many fields it has.
  std::optional<std::size_t> wide_skip;
  /// Whether its moves make a finished game, rather than a position.
  bool games = true;

  // Moves.
  int first_cell = 0;
  MoveStyle style = MoveStyle::kNumber;
  /// A number that fills each game up to so many numbers.
  struct Padding {
    int filler;
    std::size_t length;
    bool operator==(const Padding&) const = default;
  };
  std::optional<Padding> padding;

  // Results.
  bool checks_result = true;
  /// For a first-player win, a second-player win and a draw. Without them, results are words. One
  /// that the first rows do not show goes unchecked.
  std::optional<std::array<std::optional<double>, 3>> result_numbers;
  /// For results given as X and O. Nothing where either side may start.
  std::optional<Mark> starter = Mark::kX;

  // Boards.
  std::string empty_symbol;
  std::string x_symbol = "x";
  std::string o_symbol = "o";
  /// In kPlanes and kOneHot, the order of x, o and perhaps e for the empty cells.
  std::string planes;
  CellOrder order = CellOrder::kRows;
  /// The board already shows the move.
  bool after_move = false;
  /// A board such as 000120000 went through a spreadsheet, as a number.
  bool lost_zeros = false;

  // Sides.
  /// What stands for X in kSide or kStarter, besides the names of the sides. Empty if not known.
  std::string x_side;
  /// Without those: who moves when the counts are equal or, where counts say nothing, always.
  std::optional<Mark> mover_when_level;
  /// The side whose moves the file gives, even in rows where it is the other's turn.
  std::optional<Mark> owner;
  /// While the other columns are being found: the move may be either side's.
  bool either_side = false;

  // Scores.
  /// Otherwise kScore is one number, for the position.
  bool score_per_move = false;
  /// O's best move has the lowest score.
  bool scores_for_x = false;
};

}  // namespace noughts
