#pragma once

#include <array>
#include <vector>

#include "game/rules.hpp"

namespace noughts {

/// What a search knows of moves without judging the positions that they lead to, and so how it
/// should spend its estimates:
///
///     kDepthWorthOrdering   From this depth on, it estimates all the moves to try the best first.
///     kGapPerReduction      A selective search looks one move less deep for each so much that a
///                           move's estimate lies below the best one's, or below the score to beat.
///     kSwingPerMove         It expects a move to change an estimate by at most this; 0 if it
///     cannot.
template <GameRules G>
class MoveLore;

/// A game with bitboards has rules of thumb, and sees threats at a glance.
template <GameRules G>
requires BitboardGame<G>
class MoveLore<G> {
 public:
  static constexpr int kDepthWorthOrdering = 3;
  static constexpr int kGapPerReduction = 64;
  static constexpr int kSwingPerMove = 0;

  explicit MoveLore(const G& game) : game_(game) {
    for (int cell = 0; cell < game.cells(); ++cell) cell_worth_[cell] = game.cell_worth(cell);
  }

  static void forget() {}
  static void note_cutoff(Position /*position*/, Move /*move*/, int /*depth*/) {}
  /// The higher, the sooner it is tried.
  [[nodiscard]] int promise(Position position, Move move) const {
    return cell_worth_[game_.cell_of(position, move)];
  }

  /// Where all wins are alike, none is better than one at once, and no loss is worse. A search that
  /// `sees_replies` would find that out anyway.
  [[nodiscard]] Members worth_trying(Position position, Members legal, bool sees_replies) const {
    if (counts_margin(game_)) return legal;
    if (const MoveSet wins = game_.winning_moves(position); wins != 0)
      return Members(bit(lowest(wins)));
    if (!sees_replies) return legal;
    const MoveSet safe = game_.safe_moves(position);
    return Members(safe != 0 ? safe : bit(legal[0]));
  }

  [[nodiscard]] bool blocks(Position position, Move move) const {
    return has(game_.blocking_moves(position), move);
  }

 private:
  const G& game_;
  std::array<int, kMaxCells> cell_worth_{};
};

/// Of a rules file it knows only which moves have been good so far in this search.
template <>
class MoveLore<RulesFile> {
 public:
  using Position = RulesFile::Position;

  static constexpr int kDepthWorthOrdering = 2;
  static constexpr int kGapPerReduction = 32;
  static constexpr int kSwingPerMove = 30;

  explicit MoveLore(const RulesFile& game) : game_(game) {}

  void forget() { std::ranges::fill(history_, 0); }
  void note_cutoff(const Position& position, Move move, int depth) {
    int& count = history_[place_of(position, move)];
    count = std::min(count + depth * depth, 1 << 30);
  }
  [[nodiscard]] int promise(const Position& position, Move move) const {
    return history_[place_of(position, move)];
  }

  [[nodiscard]] static MoveList worth_trying(const Position& /*position*/, MoveList legal,
                                             bool /*sees_replies*/) {
    return legal;
  }
  /// Whether the opponent would win with that very move, if the mover made another.
  [[nodiscard]] bool blocks(const Position& position, Move move) const {
    const MoveList moves = game_.moves_from(position);
    const auto [next, same_mover] =
        game_.play(position, moves.front() == move ? moves.back() : moves.front());
    return !same_mover && contains(game_.moves_from(next), move) &&
           game_.play(next, move).position.outcome == win_for(next.side);
  }

 private:
  static constexpr std::size_t kPlaces = 1 << 14;

  static std::size_t place_of(const Position& position, Move move) {
    return (2 * move + static_cast<std::size_t>(position.side)) % kPlaces;
  }

  const RulesFile& game_;
  std::vector<int> history_ = std::vector<int>(kPlaces);
};

}  // namespace noughts
