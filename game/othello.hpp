#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/bitboard_game.hpp"

namespace noughts {

/// A move must enclose a straight run of the opponent's discs, which it flips. A side with no such
/// move passes. When neither has one, the side with more discs has won.
class Othello : public BitboardGrid<Othello> {
 public:
  /// Throws Error unless `size` is 4, 6 or 8.
  explicit Othello(int size = 8);

  /// "othello", "reversi", or one of those with a size. Nothing for any other lower-case name.
  [[nodiscard]] static std::optional<Othello> parse(std::string_view name);

  bool operator==(const Othello& other) const { return rows() == other.rows(); }

  // ---- See GameRules and BitboardGame ----

  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool is_small() const { return rows() == 4; }
  [[nodiscard]] static int symmetries() { return 8; }

  [[nodiscard]] int moves() const { return cells(); }
  [[nodiscard]] static bool gravity() { return false; }
  [[nodiscard]] static Notation notation() {
    return {.lettered = true, .shows_side = true, .black_and_white = true};
  }
  [[nodiscard]] static std::string_view move_noun() { return "cell"; }
  [[nodiscard]] std::string move_name(Move move, int first_cell) const;

  [[nodiscard]] Position start() const;
  [[nodiscard]] MoveSet legal_moves(Position position) const {
    // Runs that go sideways must not wrap around, so they pass through inner columns only.
    const Bitboard inner = position.opponent & geometry_->inner_columns;
    const int down = columns();
    const Bitboard ends = beyond_runs(position.mover, inner, 1) |
                          beyond_runs(position.mover, position.opponent, down) |
                          beyond_runs(position.mover, inner, down - 1) |
                          beyond_runs(position.mover, inner, down + 1);
    return ends & geometry_->board & ~position.occupied();
  }
  [[nodiscard]] Child play(Position position, Move move) const {
    const Position next = after(position, move, flips(position, move));
    if (legal_moves(next) == 0 && legal_moves(passed(next)) != 0) return {passed(next), true};
    return {next};
  }
  [[nodiscard]] static int cell_of(Position /*position*/, Move move) { return move; }

  /// The empty cells go to the winner.
  [[nodiscard]] int margin(Position position) const {
    const int lead = size_of(position.mover) - size_of(position.opponent);
    const int empty = cells() - position.marks();
    if (lead == 0) return 0;
    return lead > 0 ? lead + empty : lead - empty;
  }
  [[nodiscard]] static int points_per_margin() { return 32; }
  [[nodiscard]] static Bitboard winning_cells(Position /*position*/) { return 0; }

  [[nodiscard]] MoveSet winning_moves(Position position) const;
  [[nodiscard]] MoveSet blocking_moves(Position position) const {
    return legal_moves(position) & winning_moves(passed(position));
  }
  [[nodiscard]] MoveSet safe_moves(Position position) const;
  /// The estimate of the position that each move leads to, in discs.
  [[nodiscard]] std::vector<float> rate_moves(Position position) const;
  /// Corners and edges are good, cells next to an empty corner are bad, and so is having fewer
  /// moves than the opponent.
  [[nodiscard]] int estimate(Position position) const;
  [[nodiscard]] int cell_worth(int cell) const { return worth_of(bit(cell), 0); }

  /// All straight runs of four cells, the edges, and the blocks of 2 x 3 cells in the corners.
  [[nodiscard]] std::vector<Window> windows() const;
  /// The mover's legal moves; the opponent's; and one cell whose number is the count of discs,
  /// less 1.
  [[nodiscard]] static int planes() { return 3; }
  [[nodiscard]] FeaturePlanes feature_planes(Position position) const {
    return {legal_moves(position), legal_moves(passed(position)), bit(position.marks() - 1)};
  }

  [[nodiscard]] std::optional<std::string> why_unreachable(Bitboard x, Bitboard o,
                                                           const BoardOptions& options) const;
  /// If no side is given, it is the one that would move in a game with no pass. Either way, a side
  /// that must pass gives way to the other.
  [[nodiscard]] Board board_of(Bitboard x, Bitboard o, const BoardOptions& options) const;

  // ---- What holds for this game alone ----

  /// The discs that the mover would flip from the empty `cell`. None if that is not a move.
  [[nodiscard]] Bitboard flips(Position position, int cell) const {
    Bitboard flipped = 0;
    // Each ray ends at its first cell that is not the opponent's, which must be the mover's.
    for (const Bitboard ray : geometry_->rays_up[cell]) {
      const Bitboard stops = ray & ~position.opponent;
      const Bitboard end = stops & -stops & position.mover;
      flipped |= ray & (end - (end != 0 ? 1 : 0));
    }
    for (const Bitboard ray : geometry_->rays_down[cell]) {
      const Bitboard stops = ray & ~position.opponent;
      const Bitboard end = bit(63 - std::countl_zero(stops | 1)) & stops & position.mover;
      flipped |= ray & -(end << 1);
    }
    return flipped;
  }

  /// As the opponent sees the board next, whether or not it has a move.
  [[nodiscard]] static Position after(Position position, int cell, Bitboard flipped) {
    return {position.opponent ^ flipped, position.mover | flipped | bit(cell)};
  }
  [[nodiscard]] static Position passed(Position position) {
    return {position.opponent, position.mover};
  }

  [[nodiscard]] Bitboard corners() const { return geometry_->corners; }

 private:
  /// What is worked out once for each size.
  struct Geometry {
    explicit Geometry(const Grid& grid);

    Bitboard board = 0;
    Bitboard inner_columns = 0;
    Bitboard edges = 0;
    Bitboard corners = 0;
    std::array<Bitboard, kMaxCells> neighbours{};
    /// From each cell to the edge, in the directions in which cell numbers rise, and fall.
    std::array<std::array<Bitboard, 4>, kMaxCells> rays_up{};
    std::array<std::array<Bitboard, 4>, kMaxCells> rays_down{};
  };

  /// The cells just past each run of `runs` that starts next to one of `starts`, both ways along
  /// `step`. A run has at most six cells: two single steps, and two double ones.
  [[nodiscard]] static Bitboard beyond_runs(Bitboard starts, Bitboard runs, int step) {
    Bitboard up = runs & starts << step;
    Bitboard down = runs & starts >> step;
    up |= runs & up << step;
    down |= runs & down >> step;
    const Bitboard pairs = runs & runs << step;
    up |= pairs & up << 2 * step;
    down |= pairs >> step & down >> 2 * step;
    up |= pairs & up << 2 * step;
    down |= pairs >> step & down >> 2 * step;
    return up << step | down >> step;
  }

  [[nodiscard]] Bitboard around(Bitboard cells) const;
  [[nodiscard]] int worth_of(Bitboard discs, Bitboard occupied) const;

  const Geometry* geometry_;
};

static_assert(GameRules<Othello> && BitboardGame<Othello>);

}  // namespace noughts
