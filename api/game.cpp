#include "api/access.hpp"
#include "game/observation.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "game/text/named_moves.hpp"

namespace noughts::v1 {

Game::Game(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Game::Game(const std::string& rules) {
  const auto loaded = std::make_shared<const Rules>(Rules::load(rules));
  state_ = std::make_shared<State>(State{loaded, noughts::Game(*loaded)});
}

Game Game::from_board(std::string_view board, const std::string& rules, std::optional<int> side) {
  Game game(rules);
  const std::shared_ptr<const Rules> loaded = game.state_->rules;
  if (loaded->file() != nullptr) {
    game.state_ = std::make_shared<State>(State{loaded, parse_moves(*loaded, board, 0)});
    if (game.side() != 0 && side.value_or(game.side()) != game.side())
      fail("side {} is not to move after those moves.", *side);
    return game;
  }
  const BitboardRules& parsed = *loaded->bitboards();
  BoardOptions options;
  if (side && parsed.notation().shows_side) options.to_move = side == 2 ? Mark::kO : Mark::kX;
  const ParsedBoard read = parse_board(parsed, board, options);
  game.state_ = std::make_shared<State>(State{loaded, {parsed, read.board}, read.board.starter});
  const int named = read.must_pass ? 3 - game.side() : game.side();
  if (game.side() != 0 && side.value_or(named) != named)
    fail("side {} is not to move on the board '{}'. Side {} is.", *side, game.board(), named);
  return game;
}

Game Game::from_cells(const std::vector<int>& cells, std::optional<int> side,
                      const std::string& rules) {
  const Rules loaded = Rules::load(rules);
  if (loaded.bitboards("a position from its cells").notation().shows_side && !side)
    fail("in {}, the cells do not show who is to move. Give the side too: 1 or 2.", rules);
  std::string text;
  for (const int cell : cells) {
    if (cell < -1 || cell > 2) fail("cell {} is {}, where 0, 1 or 2 is needed.", text.size(), cell);
    text += "o.xo"[cell + 1];
  }
  return from_board(text, rules, side);
}

std::string Game::rules() const { return name_to_load(*state_->rules); }
bool Game::is_rules_file() const { return state_->rules->file() != nullptr; }
int Game::rows() const { return state_->rules->rows(); }
int Game::columns() const { return state_->rules->columns(); }
int Game::move_count() const { return state_->rules->moves(); }
std::vector<int> Game::cells() const { return state_->game.cells(); }
std::vector<int> Game::legal_moves() const { return state_->game.legal_moves(); }

int Game::side() const {
  return result() == Result::kGoesOn ? 1 + static_cast<int>(state_->game.side()) : 0;
}

Result Game::result() const {
  const std::optional<Outcome> outcome = state_->game.outcome();
  return outcome ? result_of(*outcome) : Result::kGoesOn;
}

void Game::play(int move) {
  State next = *state_;
  if (next.game.outcome()) fail("{}, so there is no move.", ending_text(next.game, next.starter));
  if (!next.game.try_play(move)) {
    fail("{} is not a legal move {} '{}'. Those are {}.", move_name(move),
         next.rules->file() != nullptr ? "after" : "on the board", board(), legal_names(next.game));
  }
  state_ = std::make_shared<State>(std::move(next));
}

void Game::play(std::string_view move) {
  const std::optional<Move> parsed = parse_move_in(state_->game, trim(move), 0);
  if (parsed || state_->game.outcome()) return play(parsed.value_or(-1));
  const RulesFile* const file = state_->rules->file();
  if (file == nullptr) fail("{} is not a move of {}.", in_quotes(move), rules());
  const std::vector<Move> steps = named_moves(file->definition(), state_->game, trim(move));
  if (steps.empty()) {
    fail("{} is not a legal move after '{}'. Those are {}.", in_quotes(move), board(),
         legal_names(state_->game));
  }
  for (const Move step : steps) play(step);
}

std::string Game::move_name(int move) const {
  if (move < 0 || move >= move_count()) return std::to_string(move);
  return state_->rules->move_name(move, 0);
}

std::string Game::board() const { return position_text(state_->game, state_->starter); }
std::string Game::drawing() const { return draw_game(state_->game, {}, state_->starter); }

std::optional<std::vector<int>> Game::history() const {
  return state_->game.knows_its_moves() ? std::optional(state_->game.record().played)
                                        : std::nullopt;
}

std::array<int, 3> Game::observation_shape() const {
  return {observation_planes(*state_->rules), rows(), columns()};
}

std::vector<std::int8_t> Game::observation(int side) const {
  if (side != 1 && side != 2) fail("a side is 1 or 2, and not {}.", side);
  std::vector<std::int8_t> planes(1UL * observation_planes(*state_->rules) *
                                  state_->rules->cells());
  state_->game.visit([&](const auto& rules, const auto& position) {
    write_observation(rules, position, state_->game.side(), static_cast<Side>(side - 1), planes);
  });
  return planes;
}

}  // namespace noughts::v1
