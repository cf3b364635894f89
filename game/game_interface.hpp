#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

#include "game/grid.hpp"
#include "game/position.hpp"

namespace noughts {

/// Moves, from the lowest number to the highest.
using MoveList = std::vector<Move>;

[[nodiscard]] inline bool contains(const MoveList& moves, Move move) {
  return std::ranges::binary_search(moves, move);
}

[[nodiscard]] inline MoveList list_of(MoveSet set) {
  MoveList moves;
  moves.reserve(size_of(set));
  for (const Move move : Members(set)) moves.push_back(move);
  return moves;
}

inline constexpr int kMostMoves = 1024;
/// A game that reaches so many moves is a draw.
inline constexpr int kLongestGame = 1000;

/// What every game supplies, and all that training, search and the arena know of one. They cannot
/// assume that the board starts empty, that pieces stay where they are, that turns alternate, or
/// that the last mover never loses.
template <typename G>
concept GameRules = std::derived_from<G, Grid> &&
    requires(const G game, const typename G::Position position, Move move, Side to_move) {
  { game.name() } -> std::same_as<std::string>;
  /// Moves are numbered from 0 up to this.
  { game.moves() } -> std::same_as<int>;
  /// As people write it. A name that is a number counts from 0 or from 1.
  { game.move_name(move, 1) } -> std::same_as<std::string>;

  { game.start() } -> std::same_as<typename G::Position>;
  { game.first_side() } -> std::same_as<Side>;
  /// The legal moves, lowest first. None once the game is over, and only then.
  { game.moves_from(position) } -> std::same_as<typename G::Moves>;
  { game.has_ended(position) } -> std::same_as<bool>;
  { game.play(position, move) } -> std::same_as<ChildOf<typename G::Position>>;
  /// For a finished game: by how much the side that would move next has won.
  { game.margin(position) } -> std::same_as<int>;
  /// What a margin of 1 is worth, where 256 is a clear edge, or 0 if all wins are alike.
  { game.points_per_margin() } -> std::same_as<int>;
  /// The most moves that can still be made.
  { game.moves_left(position) } -> std::same_as<int>;

  /// 0 for an empty cell; then the first side's piece, the second side's, and any others.
  { game.piece_at(position, to_move, 0) } -> std::same_as<int>;
  { game.key(position) } -> std::same_as<PositionKey>;
};

/// Whether a larger win is a better one. If not, a sooner win is.
[[nodiscard]] bool counts_margin(const auto& rules) { return rules.points_per_margin() != 0; }

/// For the margin of the side that would move next.
[[nodiscard]] constexpr Outcome outcome_of(int margin, Side next) {
  return margin == 0 ? Outcome::kDraw : win_for(margin > 0 ? next : other(next));
}

}  // namespace noughts
