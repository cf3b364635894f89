#include "play/page/methods.hpp"

#include <algorithm>
#include <set>

#include "datagen/generator.hpp"
#include "infer/load_player.hpp"
#include "infer/model_players.hpp"
#include "support/module.hpp"
#include "support/stopwatch.hpp"
#include "train/selfplay_verb.hpp"
#include "train/train_verb.hpp"

namespace noughts {
namespace {

constexpr double kMostRate = 100;
/// Halfway between a loss and a win. With 0, a table has no reason to block.
constexpr double kFairDrawReward = 0.5;
constexpr int kSecondLayerOfValues = 16;
constexpr double kSecondsBetweenCopies = 0.25;

/// The knobs that stand for an option of the verb.
constexpr std::array<std::pair<const char*, const char*>, 6> kKnobOptions{
    {{"rate", "lr"},
     {"hidden", "hidden"},
     {"steps", "steps"},
     {"explore", "explore"},
     {"draw_reward", "draw-reward"},
     {"seed", "seed"}}};

/// The rest of a verb's table: all that no knob sets, names no file, and suits `recipe`.
Json further_options(OptionTable table, const Json& knobs, const Recipe* recipe) {
  table.remove_files();
  std::set<std::string> settled{"rules",       "recipe", "episodes",         "epochs",
                                "draw-reward", "seed",   "checkpoint-every", "time"};
  for (const auto& [knob, option] : kKnobOptions) {
    if (knobs.contains(knob)) settled.insert(option);
  }
  for (const RecipeSetting& setting : recipe_settings()) {
    if (recipe != nullptr && !setting.applies_to(*recipe)) settled.insert(setting.name);
  }
  Json options = Json::object();
  for (const Option& row : table.rows()) {
    if (!settled.contains(row.name))
      options[row.name] = {{"form", row.placeholder}, {"help", row.help}};
  }
  return options;
}

/// A network learns from random games of the run's seed.
OptionTable table_of(TrainRequest& request, const BitboardRules& rules) {
  request.source.game = [&request, rules = Rules(rules)](std::uint64_t i) {
    return random_game(rules, request.seed.value(), i);
  };
  OptionTable table;
  add_train_options(table, request);
  return table;
}

OptionTable table_of(SelfplayRequest& request) {
  OptionTable table;
  add_selfplay_options(table, request);
  return table;
}

Json network_method(const Recipe& recipe, int games, int hidden, int steps) {
  const Json knobs{{"games", games}, {"rate", recipe.lr}, {"hidden", hidden}, {"steps", steps}};
  TrainRequest unused;
  return {{"id", recipe.name},
          {"label", fmt::format("Network: {}", recipe.name)},
          {"most_rate", kMostRate},
          {"knobs", knobs},
          {"options", further_options(table_of(unused, BitboardRules()), knobs, &recipe)}};
}

Json table_method(TableMethod kind) {
  const SelfplaySettings usual = SelfplaySettings::defaults(kind);
  Json knobs{{"games", usual.episodes}, {"rate", usual.lr}, {"explore", usual.explore}};
  if (kind == TableMethod::kTd) knobs["draw_reward"] = kFairDrawReward;
  SelfplayRequest unused;
  return {{"id", kTableMethodNames.of(kind)},
          {"label", kind == TableMethod::kQ ? "Table: Q-learning" : "Table: TD learning"},
          {"most_rate", 1},
          {"knobs", knobs},
          {"options", further_options(table_of(unused), knobs, nullptr)}};
}

/// The knobs of `request`, within the page's limits, and any of the method's further options.
OptionValues option_values(const BitboardRules& rules, const Json& method, const Json& request) {
  const Json& knobs = method["knobs"];
  const auto require_among = [&](const Json& known, const std::string& key) {
    if (!known.contains(key))
      fail("{} has no setting {}.", text_member(method, "id"), in_quotes(key));
  };
  for (const auto& item : request.items()) {
    if (!std::set<std::string>{"game", "job", "method", "options"}.contains(item.key()))
      require_among(knobs, item.key());
  }
  const Json most = knob_limits(rules);
  OptionValues values;
  for (const auto& [knob, option] : kKnobOptions) {
    if (!knobs.contains(knob)) continue;
    const double number =
        most.contains(knob)
            ? int_member(request, knob, std::string_view(knob) == "seed" ? 0 : 1,
                         most[knob].get<int>())
            : real_member(request, knob, 0,
                          std::string_view(knob) == "rate" ? method["most_rate"].get<double>() : 1);
    values.emplace_back(option, fmt::to_string(number));
  }
  const Json options = request.value("options", Json::object());
  for (const auto& item : options.items()) {
    require_among(method["options"], item.key());
    values.emplace_back(item.key(), text_member(options, item.key().c_str()));
  }
  return values;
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

TrainedPlayer train_table(SelfplayRequest request, const Watch& watch, const OnCopy& on_copy) {
  request.on_episode = copying(on_copy, trained_table);
  const auto progress = [&](double share, const std::string& /*words*/) {
    watch.progress(share, "Playing itself");
  };
  return trained_table(run_selfplay(request, {.progress = progress, .should_stop = watch.stopped}));
}

std::vector<std::string> notes_on(const TrainedModel& trained) {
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
  if (report.contains("holdout_accuracy")) {
    notes.push_back(fmt::format("It gets {} of the held-out positions right.",
                                percent(report["holdout_accuracy"].get<double>())));
  } else if (report.contains("holdout_loss")) {
    notes.push_back(fmt::format("Its loss on the held-out positions is {:.4g}.",
                                report["holdout_loss"].get<double>()));
  }
  if (!report.contains("restarts")) return notes;  // Its labels disagree, so some are always wrong.
  if (report.value("wrong", 0) == 0) {
    notes.emplace_back("It needed no more steps, since it had all its examples right.");
  } else {
    notes.push_back(fmt::format(
        "It still gets {} wrong, of the {} that it studied. Try more Hidden units, another "
        "Learning rate or another Seed.",
        count("wrong", "position"), thousands(report.value("examples", std::uint64_t{0}))));
  }
  return notes;
}

TrainedPlayer train_network(TrainRequest& request, const Watch& watch, const OnCopy& on_copy) {
  const std::string name(request.recipe.value().name);
  const auto progress = [&](double share, const std::string& words) {
    watch.progress(share, (share > 0 ? "Training: " : "Playing at random: ") + words);
  };
  Curve curve;
  const auto copy_of = [&](const std::function<Network()>& network) {
    return TrainedPlayer{std::make_unique<NetworkPlayer>(name, network()), curve};
  };
  request.hooks = {.on_curve = [&](const Curve& grown) { curve = grown; },
                   .on_step = copying(on_copy, copy_of)};
  try {
    const TrainedModel trained =
        run_train(request, {.progress = progress, .should_stop = watch.stopped});
    return {make_player({name, name}, trained.model, request.rules.value(), {.all_values = true}),
            trained.curve, notes_on(trained)};
  } catch (const Error& error) {
    // The page has knobs where the command has flags and other commands.
    const std::string message = replace_all(error.what(), "--lr", "Learning rate");
    const std::size_t command = message.find("noughts datagen");
    if (command == kNowhere) throw Error(message);
    fail("{}. Raise Games.", message.substr(0, message.rfind(". ", command)));
  }
}

}  // namespace

Json methods_for(const BitboardRules& rules) {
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

Json knob_limits(const BitboardRules& rules) {
  return {{"games", rules.is_small() ? 1'000'000 : 100'000},
          {"hidden", 128},
          {"seed", 999'999'999},
          {"steps", 10'000'000},
          {"seconds", 1800}};
}

TrainingPlan plan_training(const BitboardRules& rules, const Json& request) {
  const std::string id = text_member(request, "method");
  const Json methods = methods_for(rules);
  const auto method = std::find_if(methods.begin(), methods.end(),
                                   [&](const Json& known) { return known["id"] == id; });
  if (method == methods.end()) fail("{} cannot be trained here.", in_quotes(id));

  OptionValues values = option_values(rules, *method, request);
  const Json most = knob_limits(rules);
  const double seconds = int_member(request, "seconds", 1, most["seconds"].get<int>());
  const int games = int_member(request, "games", 1, most["games"].get<int>());

  if ((*method)["knobs"].contains("explore")) {
    SelfplayRequest selfplay{kTableMethodNames.parse(id), rules, games};
    table_of(selfplay).apply(values);
    return {seconds, std::bind_front(train_table, selfplay)};
  }
  if (id == kPlayout.name) {
    const int hidden = request["hidden"].get<int>();
    if (hidden % ValueNetwork::kUnitsPerVector != 0)
      fail("for playout, Hidden units must be a multiple of {}.", ValueNetwork::kUnitsPerVector);
    values.emplace_back("hidden", fmt::format("{},{}", hidden, kSecondLayerOfValues));
  }
  const auto train = std::make_shared<TrainRequest>(
      TrainRequest{{.games = static_cast<std::uint64_t>(games)}, rules, recipe_named(id)});
  table_of(*train, rules).apply(values);
  return {seconds, [train](const Watch& watch, const OnCopy& on_copy) {
            return train_network(*train, watch, on_copy);
          }};
}

std::unique_ptr<Player> ready_table(const std::string& method, std::uint64_t seed) {
  SelfplayRequest request{.method = kTableMethodNames.parse(method), .seed = seed};
  if (request.method == TableMethod::kTd) request.draw_reward = kFairDrawReward;
  return train_table(request, {}, {}).player;
}

}  // namespace noughts
