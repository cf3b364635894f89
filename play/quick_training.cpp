#include "play/quick_training.hpp"

#include "datagen/generator.hpp"
#include "grade/grade.hpp"
#include "infer/model_players.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"
#include "train/training_on_games.hpp"

namespace noughts {

Opponent default_opponent(const PlayerOptions& options, std::uint64_t seed) {
  constexpr std::uint64_t kGames = 20'000;
  const Rules rules = options.rules.value_or(Rules());
  if (rules != Rules())
    return {load_player("minimax", options), {"No player is named, so minimax plays."}};

  const Stopwatch stopwatch;
  Settings settings{kRetrograde};
  settings.seed = seed;
  const TrainedModel trained = train_on_games(
      rules, settings, kGames, [&](std::uint64_t i) { return random_game(rules, seed, i); }, 1, {});
  const Network& network = trained.model.network.value();
  Opponent opponent{
      std::make_unique<NetworkPlayer>(std::string(settings.name), network),
      {fmt::format("Trained {} on {} in {} ({}).", count_of(network.parameters(), "weight"),
                   count_of(kGames, "random game"), count_of(trained.curve.last_x(), "step"),
                   duration_text(stopwatch.seconds()))}};
  if (grade(*opponent.player, TestSet::whole_game(rules)).perfect)
    opponent.notes.emplace_back("It plays perfectly.");
  return opponent;
}

}  // namespace noughts
