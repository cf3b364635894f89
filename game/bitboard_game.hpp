#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.hpp"
#include "game/game_interface.hpp"

namespace noughts {

/// Sets of cells that a pattern network reads beside its windows. A game chooses what they mean.
using FeaturePlanes = std::array<Bitboard, 9>;

/// Cells whose contents pick one row of a pattern network's first layer. At most nine.
struct Window {
  enum Rows : std::uint8_t {
    kLine,    ///< It has a row for each pattern that holds the marks of one side only.
    kShared,  ///< Each pattern has a row, which its rotations and mirror images share.
  };

  Bitboard cells = 0;
  Rows rows = kLine;
};

/// How people write a game down.
struct Notation {
  /// Moves are named as in "f5", and may be strung together.
  bool lettered = false;
  /// The marks do not show who is to move, so that is written after them.
  bool shows_side = false;
  /// The marks are discs. X is black and always starts, and O is white.
  bool black_and_white = false;
};

/// The part of GameRules that is the same in all games where each move adds a mark to a board of at
/// most 64 cells.
template <typename G>
class BitboardGrid : public Grid {
 public:
  using Position = noughts::Position;
  using Moves = Members;

  [[nodiscard]] static Side first_side() { return Side::kFirst; }
  [[nodiscard]] Members moves_from(Position position) const {
    return Members(static_cast<const G&>(*this).legal_moves(position));
  }
  [[nodiscard]] bool has_ended(Position position) const { return moves_from(position).empty(); }
  [[nodiscard]] int moves_left(Position position) const { return cells() - position.marks(); }
  [[nodiscard]] static int piece_at(Position position, Side to_move, int cell) {
    return Turn(position, to_move).at(cell);
  }
  [[nodiscard]] static PositionKey key(Position position) {
    return {position.mover, position.opponent};
  }

  bool operator==(const BitboardGrid&) const = default;

 private:
  friend G;
  constexpr BitboardGrid(int rows, int columns) : Grid(rows, columns) {}
};

/// What such a game supplies beside GameRules: sets of moves as bits, boards as text, rules of
/// thumb, and the inputs of its stored networks. It may not start empty, a free cell may not be
/// legal, and the counts may not tell whose turn it is.
template <typename G>
concept BitboardGame = std::derived_from<G, Grid> &&
    requires(const G game, Position position, Move move, Bitboard marks, BoardOptions options) {
  { game.name() } -> std::same_as<std::string>;
  /// Whether all positions can be listed in a moment: a few hundred thousand at most.
  { game.is_small() } -> std::same_as<bool>;
  /// How many of the symmetries that symmetry.hpp numbers leave the game the same.
  { game.symmetries() } -> std::same_as<int>;

  /// Moves are numbered from 0 up to this. With gravity they are columns, and otherwise cells.
  { game.moves() } -> std::same_as<int>;
  { game.gravity() } -> std::same_as<bool>;
  { game.notation() } -> std::same_as<Notation>;
  /// "cell" or "column", and a move as people write it, with numbers counted from 0 or from 1.
  { game.move_noun() } -> std::same_as<std::string_view>;
  { game.move_name(move, 1) } -> std::same_as<std::string>;

  { game.start() } -> std::same_as<Position>;
  /// None once the game is over, and only then.
  { game.legal_moves(position) } -> std::same_as<MoveSet>;
  /// For a legal move: what it leads to, and the cell that it takes.
  { game.play(position, move) } -> std::same_as<Child>;
  { game.cell_of(position, move) } -> std::same_as<int>;
  /// For a finished game: by how much the side that would move next has won, and the cells that
  /// show it.
  { game.margin(position) } -> std::same_as<int>;
  { game.winning_cells(position) } -> std::same_as<Bitboard>;
  /// What a margin of 1 is worth on the scale of estimate(), or 0 if all wins are alike.
  { game.points_per_margin() } -> std::same_as<int>;

  /// The moves that win at once, and those that take a cell on which the opponent would.
  { game.winning_moves(position) } -> std::same_as<MoveSet>;
  { game.blocking_moves(position) } -> std::same_as<MoveSet>;
  /// The legal moves after which the opponent cannot win at once. The mover must have no winning
  /// move.
  { game.safe_moves(position) } -> std::same_as<MoveSet>;
  /// Rules of thumb: a score for each move, and how good a position is for the mover, where 256 is
  /// a clear edge.
  { game.rate_moves(position) } -> std::same_as<std::vector<float>>;
  { game.estimate(position) } -> std::same_as<int>;
  /// With no time for those, a search tries first the moves onto the cells of the most worth.
  { game.cell_worth(0) } -> std::same_as<int>;

  /// What a pattern network reads: the windows, and the first planes() of the feature planes.
  { game.windows() } -> std::same_as<std::vector<Window>>;
  { game.planes() } -> std::same_as<int>;
  { game.feature_planes(position) } -> std::same_as<FeaturePlanes>;

  /// For X's marks and O's: why no game can reach them, if so, and otherwise who is to move.
  { game.why_unreachable(marks, marks, options) } -> std::same_as<std::optional<std::string>>;
  { game.board_of(marks, marks, options) } -> std::same_as<Board>;
};

/// `move` must be legal.
[[nodiscard]] Turn next_turn(const BitboardGame auto& rules, const Turn& turn, Move move) {
  const Child child = rules.play(turn.position, move);
  return {child.position, child.same_mover ? turn.side : other(turn.side)};
}

[[nodiscard]] Turn first_turn(const BitboardGame auto& rules) {
  return {rules.start(), Side::kFirst};
}

[[nodiscard]] bool is_over(const BitboardGame auto& rules, Position position) {
  return rules.legal_moves(position) == 0;
}

/// "cell 4", "column 3" or "f5"
[[nodiscard]] std::string move_phrase(const BitboardGame auto& rules, Move move, int first_cell) {
  const std::string name = rules.move_name(move, first_cell);
  return rules.notation().lettered ? name : std::string(rules.move_noun()) + ' ' + name;
}

/// The game must be over.
[[nodiscard]] Outcome final_outcome(const BitboardGame auto& rules, const Turn& turn) {
  return outcome_of(rules.margin(turn.position), turn.side);
}

}  // namespace noughts
