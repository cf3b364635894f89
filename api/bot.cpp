#include "game/text/board_parser.hpp"
#include "infer/load_player.hpp"
#include "noughts/noughts.hpp"

namespace noughts {

struct Bot::State {
  std::unique_ptr<Player> player;
  Random random{draw_seed()};
};

Bot::Bot(const std::string& player, const std::string& rules) : state_(std::make_unique<State>()) {
  PlayerOptions options;
  if (!rules.empty()) options.rules = Rules::parse(rules);
  state_->player = load_player(player, options);
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

std::optional<int> Bot::move(std::string_view board) {
  Player& player = *state_->player;
  const Turn turn = parse_board(player.rules(), board).board;
  if (is_over(player.rules(), turn.position)) return std::nullopt;
  return choose_move(player, turn, player.evaluate(turn), 0, state_->random);
}

std::optional<int> Bot::move(const std::vector<int>& cells, std::optional<int> side) {
  return move(v1::Game::from_cells(cells, side, state_->player->rules().name()).board());
}

}  // namespace noughts
