#include "api/access.hpp"
#include "api/option_reader.hpp"
#include "export/player_export.hpp"
#include "game/text/board_text.hpp"
#include "records/move_file.hpp"
#include "support/limits.hpp"
#include "support/machine.hpp"
#include "support/output_file.hpp"
#include "train/recipe_settings.hpp"
#include "train/training_on_games.hpp"

namespace noughts::v1 {
namespace {

Evaluation evaluate_in(noughts::Player& player, const Game& game, bool all_values) {
  player.give_all_values(all_values);
  const auto& [rules, board, moves] = Access::state_of(game);
  if (rules != player.rules()) {
    fail("{} plays {}, and this is a game of {}.", printable(player.name()), player.rules().name(),
         rules.name());
  }
  if (is_over(rules, board.position)) fail("{}, so there is no move.", result_text(rules, board));
  if (!moves) return player.evaluate(board);
  noughts::Game replay(rules);
  for (const Move move : *moves) replay.play(move);
  return player.evaluate_game(replay);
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

void Player::State::make(const PlayerSpec& spec) {
  const Rules& game = loading.rules.value();
  player = make_player(
      spec,
      training ? ModelFile{.network = training->network, .value_network = training->value_network}
               : open_player(base, game),
      game, loading);
}

Player::Player(std::shared_ptr<State> state) : state_(std::move(state)) {}

Player::Player(const std::string& name, const Options& options)
    : state_(std::make_shared<State>()) {
  OptionReader reader(options);
  PlayerOptions& loading = state_->loading;
  loading = {.rules = reader.rules(), .read_moves = read_move_file};
  for (const auto& [key, seconds] : {std::pair{"time-limit", &loading.time_limit},
                                     {"timeout", &loading.timeouts.answer},
                                     {"startup", &loading.timeouts.startup}}) {
    *seconds = reader.real(key, 0.001, 1e6).value_or(*seconds);
  }
  state_->random = Random(reader.seed());
  reader.finish();

  PlayerOptions noted = loading;
  noted.notes = [this](const std::string& note) { state_->notes.push_back(note); };
  state_->player = load_player(name, noted);
  state_->base = PlayerSpec::base_of(name);
  loading.rules = state_->player->rules();
}

Player Player::with(const Options& options) const {
  return Access::make<Player>([&](State& state) {
    OptionReader reader(options);
    PlayerSpec spec{state_->base, state_->base};
    for (const char* key : {"depth", "nodes", "time", "level", "explore", "input", "name"}) {
      if (const auto value = reader.text(key)) spec.set(key, *value);
    }
    state.random = Random(reader.seed());
    reader.finish();
    state.base = state_->base;
    state.loading = state_->loading;
    state.training = state_->training;
    state.make(spec);
  });
}

std::string Player::name() const { return state_->player->name(); }

std::string Player::rules() const { return state_->player->rules().name(); }

std::optional<int> Player::move(const Game& game) {
  if (game.result() != Result::kGoesOn) return std::nullopt;
  const std::lock_guard lock(state_->mutex);
  noughts::Player& player = *state_->player;
  return choose_move(player, Access::state_of(game).board, evaluate_in(player, game, false), 0,
                     state_->random);
}

std::optional<std::vector<double>> Player::probabilities(const Game& game) {
  return numbers_shown(*this, game, Shows::kProbabilities, 0);
}

std::optional<std::vector<double>> Player::values(const Game& game) {
  return numbers_shown(*this, game, Shows::kScores, std::numeric_limits<double>::quiet_NaN());
}

void Player::export_to(const std::string& path, const Options& options) const {
  OptionReader reader(options);
  const ExportSettings settings{.format = reader.choice("format", kExportFormatNames),
                                .name = reader.text("name"),
                                .int8 = reader.is_on("int8"),
                                .force = reader.is_on("force"),
                                .bundled = is_bundled(state_->base),
                                .progress = Access::progress()};
  reader.finish();
  if (!state_->training) require_distinct_files({state_->base}, {path});
  const std::lock_guard lock(state_->mutex);
  export_to_file(*state_->player, path, settings);
}

std::vector<std::string> Player::notes() const { return state_->notes; }

std::string Player::training_json() const { return state_->training ? state_->training->json : ""; }

std::string Player::curve_csv() const {
  return state_->training ? state_->training->curve.csv() : "";
}

std::string Player::curve_svg() const {
  return state_->training ? chart_svg(state_->training->curve.chart(state_->base)) : "";
}

Player train(const Games& games, const Options& options) {
  OptionReader reader(options);
  const Recipe recipe = reader.take("recipe", recipe_named).value_or(kImitate);
  RecipeChanges changes;
  for (const RecipeSetting& setting : recipe_settings()) {
    if (const auto change = reader.take(setting.name, setting.parse))
      changes[setting.name] = *change;
  }
  const Settings settings{changed(recipe, changes), reader.count("epochs", 0, limits::kCount),
                          reader.count("steps", 0, limits::kCount),
                          reader.real("holdout", 0, 1).value_or(0), reader.seed()};
  const auto threads = reader.count("threads", 1, limits::kThreads).value_or(usable_cores());
  reader.finish();
  if (settings.epochs && settings.steps) fail("give epochs or steps, not both.");
  if (settings.labels == Labels::kPlayout) {
    require_playout_changes(changes);
    if (settings.epochs || settings.holdout > 0) fail("playout takes no epochs and no holdout.");
  }

  const auto& data = Access::state_of(games);
  TrainedModel trained = train_on_games(data.rules, settings, data.records.size(),
                                        [&](std::uint64_t i) { return data.records[i]; },
                                        static_cast<int>(threads), {Access::progress()});
  return Access::make<Player>([&]<typename State>(State& state) {
    state.base = settings.name;
    state.loading = {.rules = data.rules};
    state.training = std::make_shared<typename State::Training>(typename State::Training{
        std::move(trained.model.network), std::move(trained.model.value_network),
        trained.report.json, std::move(trained.curve)});
    state.notes = trained.report.remarks;
    for (const DataWarning& warning : trained.warnings)
      state.notes.push_back("warning: " + warning.fault);
    state.random = Random(settings.seed);
    state.make({state.base, state.base});
  });
}

}  // namespace noughts::v1
