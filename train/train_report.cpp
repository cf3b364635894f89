#include "train/train_report.hpp"

#include "support/json.hpp"
#include "support/numbers.hpp"
#include "train/labels/data_checks.hpp"

namespace noughts {
namespace {

Json common_json(const auto& result, const Settings& settings, std::uint64_t games,
                 EngineKind engine) {
  return {{"games", games},          {"examples", result.examples},
          {"steps", result.steps},   {"parameters", result.network.parameters()},
          {"loss", result.loss},     {"seconds", result.seconds},
          {"recipe", settings.name}, {"engine", kEngineNames.of(engine)},
          {"seed", settings.seed}};
}

std::string common_text(const auto& result, const Settings& settings, std::uint64_t games) {
  return fmt::format("{}: {}{}, {}, {}, loss {:.4g}", settings.name,
                     games == 0 ? "" : count_of(games, "game") + ", ",
                     count_of(result.examples, "example"),
                     count_of(result.network.parameters(), "parameter"),
                     count_of(result.steps, "step"), result.loss);
}

}  // namespace

TrainReport report_on(const TrainingResult& result, const Settings& settings,
                      const DataSummary& data, EngineKind engine) {
  const std::uint64_t games = data.games.games();
  Json json = common_json(result, settings, games, engine);
  if (result.wrong) json["wrong"] = *result.wrong;
  if (settings.labels_agree()) json["restarts"] = result.restarts;
  if (settings.labels == Labels::kBackup) json["moves_unseen"] = data.moves_unseen;
  if (result.holdout_loss) json["holdout_loss"] = *result.holdout_loss;
  if (result.holdout_accuracy) json["holdout_accuracy"] = *result.holdout_accuracy;

  TrainReport report{json_line(json), common_text(result, settings, games)};
  std::string& text = report.text;
  if (settings.labels_agree()) text += fmt::format(", {} wrong", thousands(result.wrong.value()));
  if (data.moves_unseen > 0)
    text += fmt::format(" but {} never seen", count_of(data.moves_unseen, "legal move"));
  if (result.restarts > 0) text += ", " + count_of(result.restarts, "fresh start");
  text += fmt::format(", {}\n", duration_text(result.seconds));
  if (result.holdout_loss) {
    text += fmt::format("held out: loss {:.4g}", *result.holdout_loss);
    text += result.holdout_accuracy
                ? fmt::format(", accuracy {}\n", percent(*result.holdout_accuracy))
                : "\n";
  }

  if (settings.labels_agree() && result.wrong > 0U) {
    report.notes.push_back(
        fmt::format("at the limit of {}, the best weights still get {} of {} wrong. "
                    "Try more --steps or --hidden units, or another --seed.",
                    count_of(result.steps, "step"), thousands(*result.wrong),
                    count_of(result.examples, "example")));
  } else if (result.fragile > 0) {
    report.notes.push_back(
        fmt::format("no example is wrong, but rounding may spoil {}, as in 'export --int8'.",
                    thousands(result.fragile)));
  }
  if (settings.labels == Labels::kWinner && games > 0) {
    report.advice = fmt::format(
        "{} copies the winners of random games, luck and all. --recipe {} plays well, on games "
        "from 'datagen --keep all'.",
        settings.name == kImitate.name ? "imitate" : "--labels winner",
        strong_recipe(result.network.rules).name);
  }
  return report;
}

TrainReport report_on(const PlayoutResult& result, const Settings& settings,
                      const DataSummary& data) {
  const std::uint64_t games = data.games.games() + data.unfinished;
  Json json = common_json(result, settings, games, EngineKind::kAutograd);
  std::string text =
      fmt::format("{}, {}\n", common_text(result, settings, games), duration_text(result.seconds));
  if (const std::optional<MatchScore> gain = result.late_gain) {
    json["improving"] = gain->is_clear_lead();
    json["score_against_halfway"] = gain->share;
    text += fmt::format("In {} it scores {} against its weights from half way through.\n{}\n",
                        count_of(gain->games, "game"), percent(gain->share),
                        gain->is_clear_lead()
                            ? "It was still improving, so more time will help."
                            : "It was not clearly improving any more, so more time may not help.");
  } else {
    text += "The run was too short to tell whether it was still improving. More time will help.\n";
  }
  return {json_line(json), text};
}

}  // namespace noughts
