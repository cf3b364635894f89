#include "train/training_on_games.hpp"

#include "support/numbers.hpp"
#include "train/labels/labeller.hpp"

namespace noughts {

TrainedModel train_on_games(const Rules& rules, const Settings& settings, std::uint64_t count,
                            const std::function<GameRecord(std::uint64_t)>& game, int threads,
                            TrainingHooks hooks) {
  if (!hooks.on_curve) hooks.on_curve = [](const Curve& /*curve*/) {};
  std::uint64_t games = 0;
  const auto read_into = [&](auto& consumer) {
    while (games < count) {
      consumer.add(game(games));
      if (++games % 1024 != 0) continue;
      if (hooks.progress) hooks.progress(0, count_of(games, "game"));
      if (hooks.should_stop && hooks.should_stop()) break;
    }
  };

  if (settings.labels == Labels::kPlayout) {
    StartPositions starts(rules, settings.sample, settings.seed);
    read_into(starts);
    PlayoutResult result = train_by_playouts(rules, settings, starts, threads, hooks);
    TrainReport report = report_on(result, settings, games);
    return {{.value_network = std::move(result.network)},
            std::move(result.curve),
            std::move(report),
            {},
            result.stopped};
  }

  const KInARow& k_in_a_row = rules.k_in_a_row(fmt::format("the recipe {}", settings.name));
  Labeller labeller(k_in_a_row, settings);
  read_into(labeller);
  TrainingSet data = labeller.finish();
  std::vector<DataWarning> warnings = data.warnings;
  const EngineKind kind =
      why_not_fused(k_in_a_row, settings) ? EngineKind::kAutograd : EngineKind::kFused;
  TrainingResult result = train(k_in_a_row, settings, std::move(data),
                                *make_engine(kind, k_in_a_row, settings, threads), hooks);
  TrainReport report = report_on(result, settings, games, kind);
  return {{.network = std::move(result.network)},
          std::move(result.curve),
          std::move(report),
          std::move(warnings),
          result.stopped};
}

}  // namespace noughts
