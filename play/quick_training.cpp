#include "play/quick_training.hpp"

#include "datagen/generator.hpp"
#include "grade/grade.hpp"
#include "infer/load_player.hpp"
#include "infer/model_players.hpp"
#include "support/numbers.hpp"
#include "train/labels/labeller.hpp"
#include "train/trainer.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kGamesForPerfectPlay = 20'000;

}  // namespace

TrainedPlayer train_network(const Rules& rules, const Settings& settings, std::uint64_t games,
                            const std::function<bool()>& should_stop) {
  const KInARow& game = rules.k_in_a_row("this recipe");
  Labeller labeller(game, settings);
  for (std::uint64_t i = 0; i < games; ++i) labeller.add(random_game(rules, settings.seed, i));
  TrainingSet data = labeller.finish();
  std::vector<std::string> notes;
  for (const DataWarning& warning : data.warnings) notes.push_back(warning.text());

  const EngineKind kind =
      why_not_fused(game, settings) ? EngineKind::kAutograd : EngineKind::kFused;
  TrainingResult result = train(game, settings, std::move(data), *make_engine(kind, game, settings),
                                {.should_stop = should_stop, .on_curve = [](const Curve&) {}});
  notes.insert(
      notes.begin(),
      fmt::format("Trained {} on {} in {} ({}){}.", count_of(result.network.parameters(), "weight"),
                  count_of(games, "random game"), count_of(result.steps, "step"),
                  duration_text(result.seconds), result.stopped ? ", when the time ran out" : ""));
  return {std::make_unique<NetworkPlayer>(std::string(settings.name), result.network),
          std::move(result.curve), notes};
}

TrainedPlayer train_table(const Rules& rules, const SelfplaySettings& settings,
                          const std::function<bool()>& should_stop) {
  const Stopwatch stopwatch;
  SelfplayResult result = selfplay(rules.k_in_a_row("a table"), settings, {}, should_stop);
  const std::string note = fmt::format(
      "Learned {} from {} against itself ({}){}.", count_of(result.table.size(), "position"),
      count_of(result.episodes, "game"), duration_text(stopwatch.seconds()),
      result.episodes < settings.episodes ? ", when the time ran out" : "");
  return {std::make_unique<TablePlayer>(settings.method == TableMethod::kQ ? "Q table" : "TD table",
                                        result.table),
          std::move(result.curve),
          {note}};
}

TrainedPlayer default_opponent(const PlayerOptions& options, std::uint64_t seed) {
  const Rules rules = options.rules.value_or(Rules());
  if (rules != Rules())
    return {load_player("minimax", options), {}, {"No player is named, so minimax plays."}};
  Settings settings{kRetrograde};
  settings.seed = seed;
  TrainedPlayer trained = train_network(rules, settings, kGamesForPerfectPlay);
  if (grade(*trained.player, TestSet::whole_game(rules)).perfect)
    trained.notes.emplace_back("It plays perfectly.");
  return trained;
}

}  // namespace noughts
