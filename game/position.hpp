#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "game/bitboard.hpp"
#include "support/random.hpp"

namespace noughts {

/// The marks on a board, as the side to move sees them. It does not say which side that is.
struct Position {
  Bitboard mover = 0;
  Bitboard opponent = 0;

  [[nodiscard]] constexpr Bitboard occupied() const { return mover | opponent; }
  [[nodiscard]] constexpr int marks() const { return size_of(occupied()); }

  constexpr auto operator<=>(const Position&) const = default;
};

/// What tells a position of any game from the others, in a table.
struct PositionKey {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  [[nodiscard]] constexpr std::size_t hash() const {
    return scramble(high * 0x9e3779b97f4a7c15 + low);
  }
  constexpr auto operator<=>(const PositionKey&) const = default;
};

/// The position that a move leads to. The same side moves again where its turn has several parts,
/// and where the opponent must pass.
template <typename AnyPosition>
struct ChildOf {
  AnyPosition position;
  bool same_mover = false;

  /// What a `value` for the side to move here is worth to the side that made the move.
  template <typename Value>
  [[nodiscard]] constexpr Value for_parent(Value value) const {
    return same_mover ? value : -value;
  }
};
using Child = ChildOf<Position>;

/// The player who started, and the other.
enum class Side : std::uint8_t { kFirst, kSecond };
enum class Outcome : std::uint8_t { kFirstWins, kSecondWins, kDraw };

[[nodiscard]] constexpr Side other(Side side) {
  return side == Side::kFirst ? Side::kSecond : Side::kFirst;
}
[[nodiscard]] constexpr Outcome win_for(Side side) {
  return side == Side::kFirst ? Outcome::kFirstWins : Outcome::kSecondWins;
}

/// A position, and which side is to move in it.
struct Turn {
  constexpr Turn() = default;
  constexpr Turn(Position marks, Side to_move) : position(marks), side(to_move) {}

  [[nodiscard]] constexpr Bitboard marks_of(Side owner) const {
    return owner == side ? position.mover : position.opponent;
  }
  /// 0 empty, 1 the player who started, 2 the other.
  [[nodiscard]] constexpr int at(int cell) const {
    if (!has(position.occupied(), cell)) return 0;
    return has(marks_of(Side::kFirst), cell) ? 1 : 2;
  }

  constexpr auto operator<=>(const Turn&) const = default;

  Position position;
  Side side = Side::kFirst;
};

}  // namespace noughts

template <>
struct std::hash<noughts::Position> {
  std::size_t operator()(noughts::Position position) const noexcept {
    return noughts::PositionKey{position.mover, position.opponent}.hash();
  }
};

template <>
struct std::hash<noughts::Turn> {
  std::size_t operator()(const noughts::Turn& turn) const noexcept {
    return std::hash<noughts::Position>()(turn.position) + static_cast<std::size_t>(turn.side);
  }
};
