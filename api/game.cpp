#include "api/access.hpp"
#include "game/text/board_drawing.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"

namespace noughts::v1 {

Game::Game(const std::string& rules) {
  const Rules parsed = Rules::parse(rules);
  state_ = std::make_shared<State>(State{parsed, {first_turn(parsed)}, std::vector<Move>()});
}

Game Game::from_board(std::string_view board, const std::string& rules, std::optional<int> side) {
  Game game(rules);
  const Rules parsed = game.state_->rules;
  BoardOptions options;
  if (side && parsed.notation().shows_side) options.to_move = side == 2 ? Mark::kO : Mark::kX;
  const ParsedBoard read = parse_board(parsed, board, options);
  game.state_ = std::make_shared<State>(State{parsed, read.board});
  const int named = read.must_pass ? 3 - game.side() : game.side();
  if (game.side() != 0 && side.value_or(named) != named)
    fail("side {} is not to move on the board '{}'. Side {} is.", *side, game.board(), named);
  return game;
}

Game Game::from_cells(const std::vector<int>& cells, std::optional<int> side,
                      const std::string& rules) {
  if (!side && Rules::parse(rules).notation().shows_side)
    fail("in {}, the cells do not show who is to move. Give the side too: 1 or 2.", rules);
  std::string text;
  for (const int cell : cells) {
    if (cell < -1 || cell > 2) fail("cell {} is {}, where 0, 1 or 2 is needed.", text.size(), cell);
    text += "o.xo"[cell + 1];
  }
  return from_board(text, rules, side);
}

std::string Game::rules() const { return state_->rules.name(); }

int Game::rows() const { return state_->rules.rows(); }

int Game::columns() const { return state_->rules.columns(); }

int Game::move_count() const { return state_->rules.moves(); }

std::vector<int> Game::cells() const {
  std::vector<int> all(state_->rules.cells());
  for (const int cell : Members(state_->board.position.occupied()))
    all[cell] = state_->board.at(cell);
  return all;
}

int Game::side() const {
  return result() == Result::kGoesOn ? 1 + static_cast<int>(state_->board.side) : 0;
}

std::vector<int> Game::legal_moves() const {
  std::vector<int> moves;
  for (const Move move : Members(state_->rules.legal_moves(state_->board.position)))
    moves.push_back(move);
  return moves;
}

Result Game::result() const {
  if (!is_over(state_->rules, state_->board.position)) return Result::kGoesOn;
  return result_of(final_outcome(state_->rules, state_->board));
}

void Game::play(int move) {
  State next = *state_;
  const MoveSet legal = next.rules.legal_moves(next.board.position);
  if (legal == 0) fail("{}, so there is no move.", result_text(next.rules, next.board));
  if (move < 0 || move >= move_count() || !has(legal, move)) {
    fail("{} is not a legal move on the board '{}'. Those are {}.", move_name(move), board(),
         move_names(next.rules, legal, 0, " "));
  }
  next.board = {next_turn(next.rules, next.board, move), next.board.starter};
  if (next.moves) next.moves->push_back(move);
  state_ = std::make_shared<State>(std::move(next));
}

void Game::play(std::string_view move) {
  const std::optional<Move> parsed = parse_move(state_->rules, trim(move), 0);
  if (!parsed) fail("{} is not a move of {}.", in_quotes(move), rules());
  play(*parsed);
}

std::string Game::move_name(int move) const {
  if (move < 0 || move >= move_count()) return std::to_string(move);
  return state_->rules.move_name(move, 0);
}

std::string Game::board() const { return board_text(state_->rules, state_->board); }

std::string Game::drawing() const { return draw_board(state_->rules, state_->board, {}); }

}  // namespace noughts::v1
