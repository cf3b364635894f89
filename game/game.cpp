#include "game/game.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace noughts {
namespace {

Game at_start(const auto& rules) {
  return rules.visit([](const auto& game) { return Game(game); });
}

/// What follows "move 5 plays cell 4".
std::string why_not_on_board(const BitboardRules& rules, std::span<const Move> earlier, Move move,
                             int first_cell) {
  if (move < 0 || move >= rules.moves()) {
    const bool off_by_one = move == (first_cell == 0 ? rules.moves() : -1);
    return fmt::format(
        "but the {}s are {} to {}{}", rules.move_noun(), first_cell, rules.moves() - 1 + first_cell,
        off_by_one ? fmt::format(" (--first-cell {0} counts them from {0})", 1 - first_cell) : "");
  }
  if (rules.gravity()) return "which is full";
  const auto same = std::ranges::find(earlier, move);
  if (same == earlier.end()) return "which is not legal there";
  return fmt::format("which move {} took", same - earlier.begin() + 1);
}

}  // namespace

Game::Game(const Rules& rules) : Game(at_start(rules)) {}

Game::Game(const BitboardRules& rules) : Game(at_start(rules)) {}

Game::Game(const Rules& rules, std::span<const Move> moves) : Game(rules) {
  for (const Move move : moves) play(move);
}

void Game::note_any_end(const auto& state) {
  is_over_ = state.legal.empty();
  if (is_over_) record_.outcome = outcome_of(state.rules->margin(state.position), side_);
}

Game::Game(const BitboardRules& rules, const Turn& turn) : Game(rules) {
  side_ = turn.side;
  knows_its_moves_ = false;
  rules.visit([&]<typename G>(const G& game) {
    note_any_end(state_.emplace<State<G>>(game, turn.position));
  });
}

Position Game::position() const {
  return std::holds_alternative<State<KInARow>>(state_) ? position_in<KInARow>()
                                                        : position_in<Othello>();
}

Rules Game::rules() const {
  return visit([](const auto& game, const auto& /*position*/) { return Rules(game); });
}

std::vector<int> Game::cells() const {
  return visit([&](const auto& game, const auto& position) {
    std::vector<int> pieces(game.cells());
    for (int cell = 0; cell < game.cells(); ++cell)
      pieces[cell] = game.piece_at(position, side_, cell);
    return pieces;
  });
}

std::pair<PositionKey, Side> Game::key() const {
  return {visit([](const auto& game, const auto& position) { return game.key(position); }), side_};
}

MoveList Game::legal_moves() const {
  MoveList moves;
  moves.reserve(move_count());
  std::visit(
      [&](const auto& state) {
        for (const Move move : state.legal) moves.push_back(move);
      },
      state_);
  return moves;
}

std::size_t Game::move_count() const {
  return std::visit([](const auto& state) { return state.legal.size(); }, state_);
}

Move Game::nth_move(std::size_t rank) const {
  return std::visit([&](const auto& state) -> Move { return state.legal[rank]; }, state_);
}

bool Game::is_legal(Move move) const {
  return std::visit([&](const auto& state) { return contains(state.legal, move); }, state_);
}

bool Game::try_play(Move move) {
  return std::visit(
      [&]<typename G>(State<G>& state) {
        if (!contains(state.legal, move)) return false;
        auto [position, same_mover] = state.rules->play(state.position, move);
        state = {*state.rules, std::move(position)};
        if (!same_mover) side_ = other(side_);
        if (record_.played.empty()) record_.played.reserve(state.rules->cells());
        record_.played.push_back(move);
        note_any_end(state);
        return true;
      },
      state_);
}

void Game::play(Move move, int first_cell) {
  if (!try_play(move)) throw Error(why_illegal(move, first_cell));
}

std::string Game::why_illegal(Move move, int first_cell) const {
  const int number = record_.length() + 1;
  if (is_over_) return fmt::format("move {} comes after the game has ended.", number);
  const Rules game = rules();
  if (game.file() != nullptr)
    return fmt::format("move {} plays {}, which is not legal there.", number,
                       game.move_name(move, 0));
  return fmt::format("move {} plays {}, {}.", number,
                     move_phrase(*game.bitboards(), move, first_cell),
                     why_not_on_board(*game.bitboards(), record_.moves(), move, first_cell));
}

}  // namespace noughts
