#include "play/web_api.hpp"

#include <algorithm>

#include "export/formats.hpp"
#include "export/web_page.hpp"
#include "grade/grade_json.hpp"
#include "infer/model_players.hpp"
#include "model/rules_json.hpp"
#include "play/position_view.hpp"
#include "play/quick_training.hpp"
#include "train/recipe_settings.hpp"

namespace noughts {
namespace {

constexpr int kMostGames = 1'000'000;
constexpr int kMostGamesOnLargeBoards = 100'000;
constexpr int kMostHiddenUnits = 128;
constexpr double kMostRate = 100;
constexpr int kLargestSeed = 999'999'999;
constexpr double kMostTrainingSeconds = 20;
/// Enough to reach the cosine schedule's end well within that time.
constexpr std::uint64_t kFittedSteps = 2000;
constexpr Budget kSolverBudget{.seconds = 0.3};
constexpr std::size_t kSample = 100;
constexpr double kRateOfLearningFromPeople = 0.5;

int most_games(const Rules& rules) {
  return rules.is_small() ? kMostGames : kMostGamesOnLargeBoards;
}

Json network_method(const Recipe& recipe, const char* label, int games, int hidden) {
  return {{"id", recipe.name}, {"label", label},         {"games", games},
          {"rate", recipe.lr}, {"most_rate", kMostRate}, {"hidden", hidden}};
}

Json table_method(TableMethod method, const char* label) {
  const SelfplaySettings defaults = SelfplaySettings::defaults(method);
  return {{"id", kTableMethodNames.of(method)},
          {"label", label},
          {"games", defaults.episodes},
          {"rate", defaults.lr},
          {"most_rate", 1},
          {"explore", defaults.explore}};
}

/// What can be trained on this board, each with its knobs' defaults.
Json methods_for(const Rules& rules) {
  if (counts_margin(rules)) return Json::array();  // These methods know only wins and losses.
  const Json imitate = network_method(kImitate, "Network: imitate", 20'000, 9);
  if (!rules.is_small())
    return {network_method(kFittedQ, "Network: fitted-q", 50'000, 64), imitate};
  return {network_method(kRetrograde, "Network: retrograde", 20'000, 9), imitate,
          table_method(TableMethod::kQ, "Table: Q-learning"),
          table_method(TableMethod::kTd, "Table: TD learning")};
}

TrainedPlayer train_as_asked(const Rules& rules, const Json& request) {
  const std::string method = text_member(request, "method");
  const Json methods = methods_for(rules);
  if (std::none_of(methods.begin(), methods.end(),
                   [&](const Json& known) { return known["id"] == method; })) {
    fail("{} cannot be trained here.", in_quotes(method));
  }
  const int games = int_member(request, "games", 1, most_games(rules));
  const int seed = int_member(request, "seed", 0, kLargestSeed);
  const auto out_of_time = [stopwatch = Stopwatch()] {
    return stopwatch.seconds() > kMostTrainingSeconds;
  };

  if (method == "q" || method == "td") {
    SelfplaySettings settings = SelfplaySettings::defaults(kTableMethodNames.parse(method));
    settings.episodes = games;
    settings.lr = real_member(request, "rate", 0, 1);
    settings.set_exploration(real_member(request, "explore", 0, 1), std::nullopt);
    settings.seed = seed;
    return train_table(rules, settings, out_of_time);
  }
  Settings settings{recipe_named(method)};
  settings.hidden = {int_member(request, "hidden", 1, kMostHiddenUnits)};
  settings.lr = real_member(request, "rate", 0, kMostRate);
  settings.seed = seed;
  if (!rules.is_small()) settings.steps = kFittedSteps;
  return train_network(rules, settings, games, out_of_time);
}

}  // namespace

WebApi::WebApi(std::unique_ptr<Player> opponent, const PlayOptions& options, std::uint64_t seed)
    : rules_(opponent->rules()), options_(options), solver_(Solver::make(rules_)), random_(seed) {
  const std::string given = opponent->name();
  roster_.add("given", std::move(opponent));
  // On a large board each position is searched twice, to show it and to move.
  const PlayerOptions built_in{rules_, options.players.time_limit / 2};
  for (const char* name : {"random", "heuristic", "minimax:2", "minimax:4", "minimax"}) {
    if (name != given) roster_.add(name, load_player(name, built_in));
  }
  if (rules_ != Rules()) return;
  for (const TableMethod method : {TableMethod::kQ, TableMethod::kTd}) {
    SelfplaySettings settings = SelfplaySettings::defaults(method);
    settings.seed = seed;
    roster_.add(kTableMethodNames.of(method), train_table(rules_, settings).player);
  }
}

Json WebApi::setup() const {
  std::vector<Move> cell_moves(rules_.cells());
  for (const int cell : Members(rules_.all_cells()))
    cell_moves[cell] = rules_.gravity() ? cell % rules_.columns() : cell;
  return {{"game", rules_.name()},
          {"rules", rules_json(rules_)},
          {"look", board_look(rules_)},
          {"cell_moves", cell_moves},
          {"move_count", rules_.moves()},
          {"move_noun", rules_.move_noun()},
          {"players", roster_.json()},
          {"explore", options_.explore},
          {"mark", kMarkNames.of(options_.mark)},
          {"starter", kStarterNames.of(options_.starter)},
          {"first_cell", options_.first_cell},
          {"methods", methods_for(rules_)},
          {"most",
           {{"games", most_games(rules_)}, {"hidden", kMostHiddenUnits}, {"seed", kLargestSeed}}}};
}

Game WebApi::replay(const Json& request) const {
  Game game(rules_);
  for (const Json& move : list_member(request, "moves")) {
    if (!move.is_number_unsigned() || move.get<std::uint64_t>() >= kMaxCells) {
      fail("\"moves\" must hold only {} numbers.", rules_.move_noun());
    }
    game.play(move.get<int>());
  }
  return game;
}

Json WebApi::view(const Game& game, Player& player) {
  std::vector<int> solved;
  if (!game.outcome()) {
    const std::lock_guard lock(solver_mutex_);
    solved = solver_->move_scores(game.position(), kSolverBudget).value_or(solved);
  }
  Json result = position_view(game, player, solved);
  if (player.network() != nullptr && !game.outcome())
    result["network"] = network_view(*player.network(), game.position());
  return result;
}

Json WebApi::position(const Json& request) {
  const auto entry = roster_.find(text_member(request, "player"));
  const std::lock_guard lock(entry->mutex);
  return view(replay(request), *entry->player);
}

Json WebApi::reply(const Json& request) {
  const auto entry = roster_.find(text_member(request, "player"));
  const double explore = real_member(request, "explore", 0, 1);
  Game game = replay(request);
  if (game.outcome()) fail("the game is over, so there is no move.");
  Random random = [&] {
    const std::lock_guard lock(solver_mutex_);
    return Random(random_.bits());
  }();

  const std::lock_guard lock(entry->mutex);
  Player& player = *entry->player;
  const Turn before = game.turn();
  game.play(choose_move(player, before, player.evaluate_game(game), explore, random));
  Json result = view(game, player);
  if (player.network() != nullptr)
    result["network"] = network_view(*player.network(), before.position);
  return result;
}

Json WebApi::grade_of(Player& player) {
  std::call_once(test_set_once_, [&] {
    test_set_ =
        rules_.is_small() ? TestSet::whole_game(rules_) : TestSet::sample(rules_, kSample, 0);
  });
  return grade_json(grade(player, *test_set_, {.games = 200}), *test_set_);
}

Json WebApi::train(const Json& request) {
  const std::unique_lock lock(training_mutex_, std::try_to_lock);
  if (!lock) fail("another tab is training. Try again in a moment.");
  TrainedPlayer trained = train_as_asked(rules_, request);
  const Json graded = grade_of(*trained.player);
  const auto entry = roster_.add_trained(std::move(trained.player));
  return {{"player", entry->json()},
          {"notes", trained.notes},
          {"curve", chart_svg(trained.curve.chart(entry->label))},
          {"grade", graded}};
}

Json WebApi::learn(const Json& request) {
  const auto entry = roster_.find(text_member(request, "player"));
  const Game game = replay(request);
  const std::lock_guard lock(entry->mutex);
  auto* learner = dynamic_cast<TablePlayer*>(entry->player.get());
  if (learner == nullptr || learner->table().method() != TableMethod::kTd)
    fail("only a TD table learns from its games.");
  if (!game.outcome()) fail("the game is not over yet.");
  const double change = learn_from(learner->table(), game.record(), kRateOfLearningFromPeople);
  return {{"change", change}, {"grade", grade_of(*learner)}};
}

std::string WebApi::download(const std::string& id, const std::string& format) const {
  const auto entry = roster_.find(id);
  const std::lock_guard lock(entry->mutex);
  const Json formats = entry->json()["formats"];
  if (std::count(formats.begin(), formats.end(), format) == 0)
    fail("{} cannot be saved as {}.", entry->label, in_quotes(format));
  if (auto* table = dynamic_cast<TablePlayer*>(entry->player.get())) return table->table().text();
  return export_player({entry->player->network()}, kExportFormatNames.parse(format));
}

}  // namespace noughts
