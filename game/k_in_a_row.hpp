#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/bitboard_game.hpp"

namespace noughts {

/// Tic-tac-toe, Connect Four and their kin: the sides take turns to add a mark, and the first to
/// have a line wins.
class KInARow : public BitboardGrid<KInARow> {
 public:
  /// Throws Error unless the board has at most 64 cells and a line fits on it.
  KInARow(int rows, int columns, int line, bool gravity);
  /// Tic-tac-toe.
  KInARow() : KInARow(3, 3, 3, false) {}

  /// "tictactoe", "connect4", or rows x columns and line length: "4x4k4", with gravity "4x5k4g".
  /// Nothing for any other lower-case name.
  [[nodiscard]] static std::optional<KInARow> parse(std::string name);

  bool operator==(const KInARow&) const = default;

  // ---- See GameRules and BitboardGame ----

  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool is_small() const { return cells() <= (gravity_ && rows() > 2 ? 16 : 12); }
  [[nodiscard]] int symmetries() const;

  [[nodiscard]] int moves() const { return gravity_ ? columns() : cells(); }
  [[nodiscard]] bool gravity() const { return gravity_; }
  [[nodiscard]] static Notation notation() { return {}; }
  [[nodiscard]] std::string_view move_noun() const { return gravity_ ? "column" : "cell"; }
  [[nodiscard]] static std::string move_name(Move move, int first_cell) {
    return std::to_string(move + first_cell);
  }

  [[nodiscard]] static Position start() { return {}; }
  [[nodiscard]] MoveSet legal_moves(Position position) const {
    return has_line(position.opponent) ? 0 : open_moves(position);
  }
  [[nodiscard]] Child play(Position position, Move move) const {
    return {after_move(position, move)};
  }
  [[nodiscard]] int cell_of(Position position, Move move) const {
    return lowest(landing(position, move));
  }
  [[nodiscard]] int margin(Position position) const { return has_line(position.opponent) ? -1 : 0; }
  [[nodiscard]] Bitboard winning_cells(Position position) const;
  [[nodiscard]] static int points_per_margin() { return 0; }

  [[nodiscard]] MoveSet winning_moves(Position position) const {
    return moves_onto(position, completing(position.mover));
  }
  [[nodiscard]] MoveSet blocking_moves(Position position) const {
    return moves_onto(position, completing(position.opponent));
  }
  /// 99 for a win, 50 for a block, and otherwise the lines through the cell that hold no opposing
  /// mark.
  [[nodiscard]] std::vector<float> rate_moves(Position position) const;
  [[nodiscard]] MoveSet safe_moves(Position position) const {
    const Bitboard threats = completing(position.opponent) & ~position.occupied();
    return moves_onto(position, safe(playable(position.occupied()), threats));
  }
  /// Each line that holds the marks of one side only counts for it, and more the fuller it is.
  [[nodiscard]] int estimate(Position position) const;
  /// How many windows hold the cell.
  [[nodiscard]] int cell_worth(int cell) const;

  /// The lines or, where those are too long, all straight runs of six cells.
  [[nodiscard]] std::vector<Window> windows() const;
  /// The mover's marks; the opponent's; the playable cells; the free cells that complete a line for
  /// the mover; for the opponent; the playable cells that win; those that are not safe(); those
  /// that make a threat for the mover; and for the opponent.
  [[nodiscard]] FeaturePlanes feature_planes(Position position) const;
  [[nodiscard]] static int planes() { return 9; }

  [[nodiscard]] std::optional<std::string> why_unreachable(Bitboard x, Bitboard o,
                                                           const BoardOptions& options) const;
  [[nodiscard]] Board board_of(Bitboard x, Bitboard o, const BoardOptions& options) const;

  // ---- What holds for this game alone ----

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] std::vector<Bitboard> lines() const;

  /// The side with fewer marks is to move; with equal counts, the one that started.
  [[nodiscard]] static constexpr Turn turn_of(Position position) {
    return {position,
            size_of(position.mover) >= size_of(position.opponent) ? Side::kFirst : Side::kSecond};
  }
  /// After the mover has taken the one cell in `cell`.
  [[nodiscard]] static constexpr Position after(Position position, Bitboard cell) {
    return {position.opponent, position.mover | cell};
  }
  [[nodiscard]] Position after_move(Position position, Move move) const {
    return after(position, landing(position, move));
  }

  /// The moves that have room, whether or not the game is over. A column has room while its top
  /// cell is free, and the top row's cells are numbered like the columns.
  [[nodiscard]] MoveSet open_moves(Position position) const {
    return ~position.occupied() & all_moves_;
  }
  /// The cells on which the next mark can land.
  [[nodiscard]] Bitboard playable(Bitboard occupied) const {
    return (occupied >> columns() | grounded_) & ~occupied;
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
    return gravity_ ? playable & ~(threats << columns()) : playable;
  }

 private:
  /// A line runs from a cell in `starts`, `step` bits at a time. The mask keeps it from wrapping
  /// round an edge; a direction in which no line fits has no starts and a step of 0.
  struct Direction {
    int step = 0;
    Bitboard starts = 0;
    bool operator==(const Direction&) const = default;
  };

  [[nodiscard]] Bitboard landing(Position position, Move move) const {
    return playable(position.occupied()) & first_move_cells_ << move;
  }
  [[nodiscard]] Move move_to(int cell) const { return gravity_ ? cell % columns() : cell; }
  [[nodiscard]] MoveSet moves_onto(Position position, Bitboard targets) const;

  int line_;
  bool gravity_;
  MoveSet all_moves_ = 0;
  Bitboard grounded_ = 0;  ///< The cells that need no mark beneath them.
  Bitboard first_move_cells_ = 1;
  std::array<Direction, 4> directions_{};
};

static_assert(GameRules<KInARow> && BitboardGame<KInARow>);

}  // namespace noughts
