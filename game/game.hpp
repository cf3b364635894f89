#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "game/rules.hpp"
#include "support/random.hpp"

namespace noughts {

/// The moves of one game, and how it ended.
struct GameRecord {
  std::vector<Move> played;
  Outcome outcome = Outcome::kDraw;

  [[nodiscard]] std::span<const Move> moves() const { return played; }
  [[nodiscard]] int length() const { return static_cast<int>(played.size()); }
  bool operator==(const GameRecord&) const = default;
};

/// A game of any kind under way, which checks each move against the rules. They must outlive it.
class Game {
 public:
  template <GameRules G>
  explicit Game(const G& rules)
      : state_(State<G>(rules, rules.start())), side_(rules.first_side()) {}
  explicit Game(const Rules& rules);
  explicit Game(const BitboardRules& rules);
  /// After `moves`. Throws Error if one is not legal.
  Game(const Rules& rules, std::span<const Move> moves);
  /// From a board, so that its record lacks the moves that led there.
  Game(const BitboardRules& rules, const Turn& turn);
  // A temporary would not outlive it.
  explicit Game(Rules&&) = delete;
  explicit Game(BitboardRules&&) = delete;
  Game(Rules&&, std::span<const Move>) = delete;
  Game(BitboardRules&&, const Turn&) = delete;

  /// Calls `work(rules, position)` with the game's own types.
  template <typename Work>
  auto visit(const Work& work) const {
    return std::visit([&](const auto& state) { return work(*state.rules, state.position); },
                      state_);
  }
  /// That position, for a caller that knows the kind of game.
  template <GameRules G>
  [[nodiscard]] const typename G::Position& position_in() const {
    return std::get<State<G>>(state_).position;
  }
  // These two are for the games with bitboards.
  [[nodiscard]] Position position() const;
  [[nodiscard]] Turn turn() const { return {position(), side_}; }

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    return is_over_ ? std::optional(record_.outcome) : std::nullopt;
  }
  /// Its outcome means nothing until the game is over.
  [[nodiscard]] const GameRecord& record() const { return record_; }
  /// Whether the record goes back to the start.
  [[nodiscard]] bool knows_its_moves() const { return knows_its_moves_; }
  /// Row by row from the top, as GameRules::piece_at gives them.
  [[nodiscard]] std::vector<int> cells() const;
  /// The same in two games of one kind only if they stand alike.
  [[nodiscard]] std::pair<PositionKey, Side> key() const;

  [[nodiscard]] MoveList legal_moves() const;
  // These three need no list.
  [[nodiscard]] std::size_t move_count() const;
  [[nodiscard]] Move nth_move(std::size_t rank) const;
  [[nodiscard]] bool is_legal(Move move) const;
  [[nodiscard]] Move random_move(Random& random) const {
    return nth_move(random.below(move_count()));
  }

  /// Plays `move` if it is legal; any number may be tried.
  [[nodiscard]] bool try_play(Move move);
  /// Throws Error with why_illegal().
  void play(Move move, int first_cell = 0);
  /// "move 5 plays cell 4, which move 1 took.", with moves counted from `first_cell`.
  [[nodiscard]] std::string why_illegal(Move move, int first_cell) const;

 private:
  template <GameRules G>
  struct State {
    State(const G& game, typename G::Position here)
        : rules(&game), position(std::move(here)), legal(game.moves_from(position)) {}

    const G* rules;
    typename G::Position position;
    typename G::Moves legal;
  };

  void note_any_end(const auto& state);

  std::variant<State<KInARow>, State<Othello>, State<RulesFile>> state_;
  Side side_;
  bool is_over_ = false;
  bool knows_its_moves_ = true;
  GameRecord record_;
};

/// Calls `visit(turn, move)` for each move of `game`.
template <typename Visit>
void for_each_move(const BitboardGame auto& rules, const GameRecord& game, const Visit& visit) {
  Turn turn = first_turn(rules);
  for (const Move move : game.moves()) {
    visit(turn, move);
    turn = next_turn(rules, turn, move);
  }
}

/// The same for the winner's moves only. A draw has none.
template <typename Visit>
void for_each_move_of_winner(const BitboardGame auto& rules, const GameRecord& game,
                             const Visit& visit) {
  if (game.outcome == Outcome::kDraw) return;
  for_each_move(rules, game, [&](const Turn& turn, Move move) {
    if (win_for(turn.side) == game.outcome) visit(turn, move);
  });
}

}  // namespace noughts
