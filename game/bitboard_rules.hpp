#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "game/k_in_a_row.hpp"
#include "game/othello.hpp"

namespace noughts {

/// A game with bitboards, as a value. Each call goes to the game that it holds, so a hot loop
/// should choose that once, with visit().
class BitboardRules : public Grid {
 public:
  using AnyGame = std::variant<KInARow, Othello>;

  /// Tic-tac-toe.
  BitboardRules() : BitboardRules(KInARow()) {}
  BitboardRules(const KInARow& game) : Grid(game), game_(game) {}
  BitboardRules(const Othello& game) : Grid(game), game_(game) {}

  /// Throws Error for a name that no game has.
  [[nodiscard]] static BitboardRules parse(std::string_view name);

  /// Calls `work` with the game's own type.
  template <typename Work>
  std::invoke_result_t<Work, const KInARow&> visit(const Work& work) const {
    return std::visit(work, game_);
  }
  /// Null for another game.
  template <BitboardGame G>
  [[nodiscard]] const G* as() const {
    return std::get_if<G>(&game_);
  }
  /// For `what` only suits k in a row, such as "a table". Throws Error for another game.
  [[nodiscard]] const KInARow& k_in_a_row(std::string_view what) const;

  bool operator==(const BitboardRules&) const = default;

  // ---- See BitboardGame ----

  [[nodiscard]] std::string name() const {
    return visit([](const auto& game) { return game.name(); });
  }
  [[nodiscard]] bool is_small() const {
    return visit([](const auto& game) { return game.is_small(); });
  }
  [[nodiscard]] int symmetries() const {
    return visit([](const auto& game) { return game.symmetries(); });
  }
  [[nodiscard]] int moves() const {
    return visit([](const auto& game) { return game.moves(); });
  }
  [[nodiscard]] bool gravity() const {
    return visit([](const auto& game) { return game.gravity(); });
  }
  [[nodiscard]] Notation notation() const {
    return visit([](const auto& game) { return game.notation(); });
  }
  [[nodiscard]] std::string_view move_noun() const {
    return visit([](const auto& game) { return game.move_noun(); });
  }
  [[nodiscard]] std::string move_name(Move move, int first_cell) const {
    return visit([&](const auto& game) { return game.move_name(move, first_cell); });
  }
  [[nodiscard]] Position start() const {
    return visit([](const auto& game) { return game.start(); });
  }
  [[nodiscard]] MoveSet legal_moves(Position position) const {
    return visit([&](const auto& game) { return game.legal_moves(position); });
  }
  [[nodiscard]] Child play(Position position, Move move) const {
    return visit([&](const auto& game) { return game.play(position, move); });
  }
  [[nodiscard]] int cell_of(Position position, Move move) const {
    return visit([&](const auto& game) { return game.cell_of(position, move); });
  }
  [[nodiscard]] int margin(Position position) const {
    return visit([&](const auto& game) { return game.margin(position); });
  }
  [[nodiscard]] Bitboard winning_cells(Position position) const {
    return visit([&](const auto& game) { return game.winning_cells(position); });
  }
  [[nodiscard]] int points_per_margin() const {
    return visit([](const auto& game) { return game.points_per_margin(); });
  }
  [[nodiscard]] MoveSet winning_moves(Position position) const {
    return visit([&](const auto& game) { return game.winning_moves(position); });
  }
  [[nodiscard]] MoveSet blocking_moves(Position position) const {
    return visit([&](const auto& game) { return game.blocking_moves(position); });
  }
  [[nodiscard]] std::vector<float> rate_moves(Position position) const {
    return visit([&](const auto& game) { return game.rate_moves(position); });
  }
  [[nodiscard]] MoveSet safe_moves(Position position) const {
    return visit([&](const auto& game) { return game.safe_moves(position); });
  }
  [[nodiscard]] int estimate(Position position) const {
    return visit([&](const auto& game) { return game.estimate(position); });
  }
  [[nodiscard]] int cell_worth(int cell) const {
    return visit([&](const auto& game) { return game.cell_worth(cell); });
  }
  [[nodiscard]] std::vector<Window> windows() const {
    return visit([](const auto& game) { return game.windows(); });
  }
  [[nodiscard]] int planes() const {
    return visit([](const auto& game) { return game.planes(); });
  }
  [[nodiscard]] FeaturePlanes feature_planes(Position position) const {
    return visit([&](const auto& game) { return game.feature_planes(position); });
  }
  [[nodiscard]] std::optional<std::string> why_unreachable(Bitboard x, Bitboard o,
                                                           const BoardOptions& options) const {
    return visit([&](const auto& game) { return game.why_unreachable(x, o, options); });
  }
  [[nodiscard]] Board board_of(Bitboard x, Bitboard o, const BoardOptions& options) const {
    return visit([&](const auto& game) { return game.board_of(x, o, options); });
  }

 private:
  AnyGame game_;
};

static_assert(BitboardGame<BitboardRules>);

/// Every position with a move to make, the earlier in the game first. `rules` must be small.
[[nodiscard]] std::vector<Turn> live_turns(const BitboardRules& rules);

}  // namespace noughts
