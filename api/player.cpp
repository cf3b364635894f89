#include "api/access.hpp"
#include "export/export_verb.hpp"
#include "game/rules_option.hpp"
#include "game/text/game_text.hpp"

namespace noughts::v1 {
namespace {

void require_its_game(const noughts::Player& player, const Game& game) {
  const Rules& rules = *Access::state_of(game).rules;
  if (rules == player.rules()) return;
  fail("{} plays {}, and this is a game of {}.", printable(player.name()), player.rules().name(),
       rules.name());
}

Evaluation evaluate_in(noughts::Player& player, const Game& game, bool all_values) {
  player.give_all_values(all_values);
  require_its_game(player, game);
  const auto& [rules, own, starter] = Access::state_of(game);
  if (own.outcome()) fail("{}, so there is no move.", ending_text(own, starter));
  return player.evaluate(own);
}

/// The player's number for each legal move, and `otherwise` for the rest.
std::optional<std::vector<double>> numbers_shown(const Player& player, const Game& game,
                                                 Shows shows, double otherwise) {
  auto& state = Access::state_of(player);
  const std::lock_guard lock(state.mutex);
  if (state.player->shows() != shows) return std::nullopt;
  const Evaluation evaluation = evaluate_in(*state.player, game, true);
  std::vector<double> numbers(game.move_count(), otherwise);
  for (const Move move : game.legal_moves()) numbers[move] = evaluation.values[move];
  return numbers;
}

}  // namespace

Player::Player(std::shared_ptr<State> state) : state_(std::move(state)) {}

Player::Player(const std::string& name, const Options& options)
    : state_(std::make_shared<State>()) {
  LoadRequest request;
  const Listener listener = Access::listener(state_->notes);
  read_options(options, listener, [&](OptionTable& table) { add_load_options(table, request); });
  Entrant entrant = std::move(load_entrants({name}, request.players).all.front());
  if (!entrant.player) throw Error(entrant.error);
  state_->source = std::move(entrant.source);
  state_->player = std::move(entrant.player);
  state_->set_seed(request.seed);
}

Player::Player(const BatchFunction& function, const Options& options)
    : state_(std::make_shared<State>()) {
  PlayerSource& source = state_->source;
  source.function = {function};
  std::optional<Rules> rules;
  std::optional<std::uint64_t> seed;
  OptionValues own;
  const Listener listener = Access::listener(state_->notes);
  read_options(options, listener, [&](OptionTable& table) {
    table.choice("gives", source.function->gives, kGivesNames, "");
    add_rules_option(table, rules);
    add_spec_options(table, own);
    table.seed(seed);
  });
  source.rules = rules.value_or(Rules());
  source.spec = PlayerSpec{.base = "function"}.with(own);
  state_->player = source.make_again();
  state_->set_seed(seed);
}

Player Player::with(const Options& options) const {
  return Access::make<Player>([&](State& state) {
    OptionValues changes;
    std::optional<std::uint64_t> seed;
    const Listener listener = Access::listener(state.notes);
    read_options(options, listener, [&](OptionTable& table) {
      add_spec_options(table, changes);
      table.seed(seed);
    });
    state.source = state_->source;
    state.source.spec = state.source.spec.with(changes);
    state.training_json = state_->training_json;
    state.curve_csv = state_->curve_csv;
    state.curve_svg = state_->curve_svg;
    state.player = state.source.make_again();
    state.set_seed(seed);
  });
}

std::string Player::name() const { return state_->player->name(); }

std::string Player::rules() const { return name_to_load(state_->player->rules()); }

std::optional<int> Player::move(const Game& game) {
  if (game.result() != Result::kGoesOn) return std::nullopt;
  const std::lock_guard lock(state_->mutex);
  noughts::Player& player = *state_->player;
  Random& random = state_->random();
  if (player.samples()) player.reseed(random.bits());
  return choose_move(player, Access::state_of(game).game, evaluate_in(player, game, false), 0,
                     random);
}

std::optional<std::vector<double>> Player::probabilities(const Game& game) {
  return numbers_shown(*this, game, Shows::kProbabilities, 0);
}

std::optional<std::vector<double>> Player::values(const Game& game) {
  return numbers_shown(*this, game, Shows::kScores, std::numeric_limits<double>::quiet_NaN());
}

std::optional<std::vector<double>> Player::values(const std::vector<Game>& games) {
  const std::lock_guard lock(state_->mutex);
  noughts::Player& player = *state_->player;
  if (player.shows() != Shows::kScores) return std::nullopt;
  std::vector<const noughts::Game*> open;
  for (const Game& game : games) {
    require_its_game(player, game);
    if (game.result() == Result::kGoesOn) open.push_back(&Access::state_of(game).game);
  }
  player.give_all_values(true);
  if (player.samples()) player.reseed(state_->random().bits());
  const std::vector<Evaluation> evaluations = player.evaluate_all(open);

  const std::size_t moves = player.rules().moves();
  std::vector<double> numbers(games.size() * moves, std::numeric_limits<double>::quiet_NaN());
  auto evaluation = evaluations.begin();
  for (std::size_t row = 0; row < games.size(); ++row) {
    if (games[row].result() != Result::kGoesOn) continue;
    for (const Move move : games[row].legal_moves())
      numbers[row * moves + move] = evaluation->values[move];
    ++evaluation;
  }
  return numbers;
}

void Player::export_to(const std::string& path, const Options& options) const {
  std::vector<std::string> unheard;
  const Listener listener = Access::listener(unheard);
  ExportRequest request{.name = state_->source.spec.base, .player = state_->player.get()};
  request.players.own = state_->source.spec.options;
  Options all = options;
  all["output"] = path;
  read_options(all, listener, [&](OptionTable& table) { add_export_options(table, request); });
  const std::lock_guard lock(state_->mutex);
  run_export(request, listener);
}

std::vector<std::string> Player::notes() const { return state_->notes; }

std::string Player::training_json() const { return state_->training_json; }

std::string Player::curve_csv() const { return state_->curve_csv; }

std::string Player::curve_svg() const { return state_->curve_svg; }

}  // namespace noughts::v1
