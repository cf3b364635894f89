#include "play/page/methods.hpp"

#include <algorithm>

#include "datagen/generator.hpp"
#include "infer/load_player.hpp"
#include "infer/model_players.hpp"
#include "support/machine.hpp"
#include "support/module.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"
#include "train/engine.hpp"
#include "train/recipe_settings.hpp"
#include "train/tabular/selfplay.hpp"
#include "train/train_verb.hpp"

namespace noughts {
namespace {

constexpr double kMostRate = 100;
/// Halfway between a loss and a win. With 0, a table has no reason to block.
constexpr double kFairDrawReward = 0.5;
constexpr int kSecondLayerOfValues = 16;
constexpr double kSecondsBetweenCopies = 0.25;

Json network_method(const Recipe& recipe, int games, int hidden, int steps) {
  return {{"id", recipe.name},
          {"label", fmt::format("Network: {}", recipe.name)},
          {"most_rate", kMostRate},
          {"knobs", {{"games", games}, {"rate", recipe.lr}, {"hidden", hidden}, {"steps", steps}}}};
}

Json table_method(TableMethod kind) {
  const SelfplaySettings usual = SelfplaySettings::defaults(kind);
  Json knobs{{"games", usual.episodes}, {"rate", usual.lr}, {"explore", usual.explore}};
  if (kind == TableMethod::kTd) knobs["draw_reward"] = kFairDrawReward;
  return {{"id", kTableMethodNames.of(kind)},
          {"label", kind == TableMethod::kQ ? "Table: Q-learning" : "Table: TD learning"},
          {"most_rate", 1},
          {"knobs", knobs}};
}

/// A hook for each step of training, which now and then passes `copy_of(its argument)` on.
auto copying(const OnCopy& on_copy, auto copy_of) {
  return [on_copy, copy_of, since_copy = Stopwatch()](const auto& state) mutable {
    if (!on_copy || since_copy.seconds() < kSecondsBetweenCopies) return;
    on_copy(copy_of(state));
    since_copy = {};
  };
}

TrainedPlayer trained_table(const SelfplayResult& result) {
  const bool is_q = result.table.method() == TableMethod::kQ;
  return {
      std::make_unique<TablePlayer>(is_q ? "Q table" : "TD table", result.table),
      result.curve,
      {fmt::format("It stored values for {}, from {} against itself.",
                   count_of(result.table.size(), "position"), count_of(result.episodes, "game"))}};
}

TrainedPlayer train_table(const Rules& rules, const SelfplaySettings& settings, const Watch& watch,
                          const OnCopy& on_copy) {
  return trained_table(selfplay(
      rules.k_in_a_row("a table"), settings,
      [&](double share, const std::string& /*words*/) { watch.progress(share, "Playing itself"); },
      watch.stopped, copying(on_copy, trained_table)));
}

std::vector<std::string> notes_on(const TrainedModel& trained, const Settings& settings) {
  const Json report = parse_json(trained.report.json);
  const auto count = [&](const char* key, const char* noun) {
    return count_of(report.value(key, std::uint64_t{0}), noun);
  };
  std::vector<std::string> notes{fmt::format(
      "It adjusted {} (the numbers that a network learns) in {}, starting from {}.",
      count("parameters", "weight"), count("steps", "step"), count("games", "random game"))};
  if (report.value("restarts", 0) > 0) {
    notes.push_back(fmt::format("It got stuck and began again with new weights {}.",
                                count("restarts", "time")));
  }
  if (report.value("moves_unseen", 0) > 0)
    notes.emplace_back("These games leave out some moves. Raise Games.");
  if (settings.labels_agree() && report.value("wrong", 0) == 0) {
    notes.emplace_back("It needed no more steps, since it had all its examples right.");
  } else if (settings.labels_agree()) {
    notes.push_back(fmt::format(
        "It still gets {} wrong, of the {} that it studied. Try more Hidden units, another "
        "Learning rate or another Seed.",
        count("wrong", "position"), thousands(report.value("examples", std::uint64_t{0}))));
  }
  return notes;
}

TrainedPlayer train_network(const Rules& rules, const Settings& settings, std::uint64_t games,
                            const Watch& watch, const OnCopy& on_copy) {
  const auto progress = [&](double share, const std::string& words) {
    watch.progress(share, (share > 0 ? "Training: " : "Playing at random: ") + words);
  };
  Curve curve;
  const auto copy_of = [&](const std::function<Network()>& network) {
    return TrainedPlayer{std::make_unique<NetworkPlayer>(std::string(settings.name), network()),
                         curve};
  };
  const TrainRequest request{
      .source = {.game = [&](std::uint64_t i) { return random_game(rules, settings.seed, i); },
                 .games = games},
      .rules = rules,
      .recipe = settings,
      .steps = settings.steps,
      .seed = settings.seed,
      .hooks = {.on_curve = [&](const Curve& grown) { curve = grown; },
                .on_step = copying(on_copy, copy_of)}};
  try {
    TrainedModel trained = run_train(request, {.progress = progress, .should_stop = watch.stopped});
    std::vector<std::string> notes = notes_on(trained, settings);
    return {make_player(PlayerSpec::parse(std::string(settings.name)), std::move(trained.model),
                        rules, {.all_values = true}),
            std::move(trained.curve), std::move(notes)};
  } catch (const Error& error) {
    fail("{}", replace_all(error.what(), "--lr", "Learning rate"));
  }
}

}  // namespace

Json methods_for(const Rules& rules) {
  Json methods = Json::array();
  const bool has_torch = has_module("train_torch");
  const bool knows_lines = !counts_margin(rules);  // The others know only wins and losses.
  if (knows_lines && rules.is_small())
    methods.push_back(network_method(kRetrograde, 20'000, 9, 20'000));
  if (has_torch && (!rules.is_small() || !knows_lines))
    methods.push_back(network_method(kPlayout, 20'000, 64, 500));
  if (has_torch && knows_lines && !rules.is_small())
    methods.push_back(network_method(kFittedQ, 50'000, 64, 2000));
  if (knows_lines && (has_torch || !why_not_fused(rules.k_in_a_row("imitate"), {kImitate})))
    methods.push_back(network_method(kImitate, 20'000, 9, rules.is_small() ? 15'000 : 2000));
  if (knows_lines && rules.is_small()) {
    methods.push_back(table_method(TableMethod::kQ));
    methods.push_back(table_method(TableMethod::kTd));
  }
  for (Json& method : methods)
    method["knobs"].update({{"seed", 1}, {"seconds", rules.is_small() ? 20 : 120}});
  return methods;
}

Json knob_limits(const Rules& rules) {
  return {{"games", rules.is_small() ? 1'000'000 : 100'000},
          {"hidden", 128},
          {"seed", 999'999'999},
          {"steps", 10'000'000},
          {"seconds", 1800}};
}

TrainingPlan plan_training(const Rules& rules, const Json& request) {
  const std::string id = text_member(request, "method");
  const Json methods = methods_for(rules);
  const auto method = std::find_if(methods.begin(), methods.end(),
                                   [&](const Json& known) { return known["id"] == id; });
  if (method == methods.end()) fail("{} cannot be trained here.", in_quotes(id));

  const Json& knobs = (*method)["knobs"];
  // So a request reaches no setting but those of the method's form.
  for (const auto& [key, value] : request.items()) {
    if (!knobs.contains(key) && key != "game" && key != "job" && key != "method")
      fail("{} has no setting {}.", id, in_quotes(key));
  }
  const Json most = knob_limits(rules);
  const auto whole = [&](const char* key, int least) {
    return int_member(request, key, least, most[key].get<int>());
  };
  const double seconds = whole("seconds", 1);
  const int games = whole("games", 1);
  const double rate = real_member(request, "rate", 0, (*method)["most_rate"].get<double>());

  if (knobs.contains("explore")) {
    SelfplaySettings settings = SelfplaySettings::defaults(kTableMethodNames.parse(id));
    settings.episodes = games;
    settings.lr = rate;
    settings.set_exploration(real_member(request, "explore", 0, 1), std::nullopt);
    if (knobs.contains("draw_reward"))
      settings.draw_reward = real_member(request, "draw_reward", 0, 1);
    settings.seed = whole("seed", 0);
    return {seconds, [=](const Watch& watch, const OnCopy& on_copy) {
              return train_table(rules, settings, watch, on_copy);
            }};
  }
  Settings settings{recipe_named(id)};
  settings.hidden = {whole("hidden", 1)};
  if (settings.labels == Labels::kPlayout) {
    if (settings.hidden[0] % ValueNetwork::kUnitsPerVector != 0)
      fail("for playout, Hidden units must be a multiple of {}.", ValueNetwork::kUnitsPerVector);
    settings.hidden.push_back(kSecondLayerOfValues);
  }
  settings.lr = rate;
  settings.seed = whole("seed", 0);
  settings.steps = whole("steps", 1);
  return {seconds, [=](const Watch& watch, const OnCopy& on_copy) {
            return train_network(rules, settings, games, watch, on_copy);
          }};
}

std::unique_ptr<Player> ready_table(const std::string& method, std::uint64_t seed) {
  SelfplaySettings settings = SelfplaySettings::defaults(kTableMethodNames.parse(method));
  if (settings.method == TableMethod::kTd) settings.draw_reward = kFairDrawReward;
  settings.seed = seed;
  return train_table(Rules(), settings, {}, {}).player;
}

}  // namespace noughts
