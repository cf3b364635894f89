#include "api/access.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/move_list.hpp"
#include "infer/load_player.hpp"
#include "noughts/noughts.hpp"

namespace noughts {

struct Bot::State {
  std::unique_ptr<Player> player;
  Random random{draw_seed()};
};

Bot::Bot(const std::string& player, const std::string& rules) : state_(std::make_unique<State>()) {
  PlayerOptions options;
  if (!rules.empty()) options.rules = Rules::load(rules);
  state_->player = load_player(player, options);
  state_->player->reseed(state_->random.bits());
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

std::optional<int> Bot::move(std::string_view board) {
  Player& player = *state_->player;
  const BitboardRules* const boards = player.rules().bitboards();
  const Game game = boards != nullptr ? Game(*boards, parse_board(*boards, board).board)
                                      : parse_moves(player.rules(), board, 0);
  if (game.outcome()) return std::nullopt;
  return choose_move(player, game, player.evaluate(game), 0, state_->random);
}

std::optional<int> Bot::move(const std::vector<int>& cells, std::optional<int> side) {
  return move(v1::Game::from_cells(cells, side, v1::name_to_load(state_->player->rules())).board());
}

}  // namespace noughts
