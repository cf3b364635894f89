#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "game/rules.hpp"
#include "support/random.hpp"

namespace noughts {

enum class Outcome : std::uint8_t { kFirstWins, kSecondWins, kDraw };

/// The marks on a board, as the side to move sees them.
struct Position {
  Bitboard mover = 0;
  Bitboard opponent = 0;

  /// The side with fewer marks is to move; with equal counts, the one that started.
  [[nodiscard]] static constexpr Position of(Bitboard first, Bitboard second) {
    return size_of(first) > size_of(second) ? Position{second, first} : Position{first, second};
  }

  [[nodiscard]] constexpr Bitboard occupied() const { return mover | opponent; }
  [[nodiscard]] constexpr int marks() const { return size_of(occupied()); }
  [[nodiscard]] constexpr bool first_to_move() const { return size_of(mover) >= size_of(opponent); }
  [[nodiscard]] constexpr Bitboard first() const { return first_to_move() ? mover : opponent; }
  [[nodiscard]] constexpr Bitboard second() const { return first_to_move() ? opponent : mover; }
  /// 0 empty, 1 the player who started, 2 the other.
  [[nodiscard]] constexpr int at(int cell) const {
    if (!has(occupied(), cell)) return 0;
    return has(first(), cell) ? 1 : 2;
  }
  /// After the mover has taken the one cell in `cell`.
  [[nodiscard]] constexpr Position after(Bitboard cell) const { return {opponent, mover | cell}; }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips over the defaulted comparison.
  constexpr auto operator<=>(const Position&) const = default;
};

/// The cell, as a set of one, on which `move` lands; the empty set if it is taken or full.
[[nodiscard]] inline Bitboard landing(const Rules& rules, Position position, Move move) {
  return rules.playable(position.occupied()) & rules.cells_of(move);
}

/// `move` must be legal.
[[nodiscard]] inline Position play(const Rules& rules, Position position, Move move) {
  return position.after(landing(rules, position, move));
}

/// The moves that have room, whether or not the game is over. A column has room while its top
/// cell is free, and the top row's cells are numbered like the columns.
[[nodiscard]] inline MoveSet open_moves(const Rules& rules, Position position) {
  return ~position.occupied() & (rules.gravity() ? bit(rules.columns()) - 1 : rules.all_cells());
}

/// Nothing while the game goes on. Only the side that just moved may have a line.
[[nodiscard]] std::optional<Outcome> outcome_of(const Rules& rules, Position position);
/// None once the game is over.
[[nodiscard]] MoveSet legal_moves(const Rules& rules, Position position);
/// The moves that land on one of `cells`.
[[nodiscard]] MoveSet moves_onto(const Rules& rules, Position position, Bitboard cells);
/// The moves that win at once.
[[nodiscard]] MoveSet winning_moves(const Rules& rules, Position position);
/// The moves that take a cell on which the opponent would win.
[[nodiscard]] MoveSet blocking_moves(const Rules& rules, Position position);

/// `moves` must not be empty.
[[nodiscard]] inline Move random_move(MoveSet moves, Random& random) {
  return nth_member(moves, random.below(size_of(moves)));
}

/// The move among `moves` with the highest value, the lowest on a tie. `moves` must not be empty.
[[nodiscard]] Move best_move(MoveSet moves, std::span<const float> values);

/// Every position with a move to make, those with fewer marks first. `rules` must be small.
[[nodiscard]] std::vector<Position> live_positions(const Rules& rules);

}  // namespace noughts

template <>
struct std::hash<noughts::Position> {
  std::size_t operator()(noughts::Position position) const noexcept {
    return noughts::scramble(position.mover * 0x9e3779b97f4a7c15 + position.opponent);
  }
};
