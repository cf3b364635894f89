#include "train/train_verb.hpp"

#include "datagen/generator.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "train/labels/data_checks.hpp"
#include "train/labels/labeller.hpp"
#include "train/provenance.hpp"
#include "train/resuming.hpp"

namespace noughts {
namespace {

/// A pipe or a device has no extension, and gets JSON.
std::string model_format(const std::string& path) {
  const std::string extension = file_extension(path);
  if (extension == ".pt") return ".pt";
  if (extension != ".json" && !path.empty() && !is_stream(path)) {
    fail("{} must end in .pt or .json. 'noughts export' makes the other formats from those.",
         printable(path));
  }
  return ".json";
}

constexpr double kUsualSeconds = 60;

/// For a run with no file: enough to cover tic-tac-toe, and fewer where games are long.
RecordSource own_games(const Rules& rules, std::uint64_t seed) {
  constexpr std::uint64_t kMostGames = 20'000;
  constexpr std::uint64_t kMostMoves = 500'000;
  return {.game = [rules, seed](std::uint64_t i) { return random_game(rules, seed, i); },
          .games = std::min<std::uint64_t>(kMostGames, kMostMoves / rules.usual_length())};
}

std::vector<std::string> inputs_of(const TrainRequest& request) {
  std::vector<std::string> inputs = request.source.files;
  inputs.push_back(request.from);
  if (request.rules && request.rules->file() != nullptr)
    inputs.push_back(request.rules->file()->path());
  return inputs;
}

class TrainingRun {
 public:
  TrainingRun(const TrainRequest& request, const Listener& listener)
      : request_(request),
        listener_(listener),
        files_(inputs_of(request), request.paths, model_format(request.paths.output), listener.say),
        hooks_(request.hooks) {
    hooks_.clock = {};
    hooks_.progress = listener.progress;
    hooks_.should_stop = listener.should_stop;
    const RunPaths& paths = request.paths;
    if (!paths.log.empty() || !paths.plot.empty())
      hooks_.on_curve = [this](const Curve& curve) { files_.extend_log(curve); };
    if (!request.checkpoint.empty()) {
      require_distinct_files(inputs_of(request),
                             {paths.output, paths.log, paths.plot, request.checkpoint});
      hooks_.checkpoint =
          &checkpoint_.emplace(request.checkpoint, request.checkpoint_seconds,
                               [this](const Error& error) { files_.report_failure(error); });
    }
    if (!request.from.empty()) start_ = load_start(request.from, request.rules);
    rules_ = request.rules.value_or(
        start_.rules().value_or(rules_of_files(request.source.files).value_or(Rules())));
  }

  TrainedModel run() {
    if (has_records()) {
      RecordStream records(request_.source, rules_, listener_);
      return train_on(records, choose_settings(records.holds_positions()));
    }
    const Settings settings = choose_settings(false);
    const RecordSource source = own_games(rules_, settings.seed);
    RecordStream records(source, rules_, listener_);
    return train_on(records, settings);
  }

 private:
  [[nodiscard]] bool has_records() const {
    return !request_.source.files.empty() || request_.source.game;
  }

  TrainedModel train_on(RecordStream& records, const Settings& settings) {
    return settings.labels == Labels::kPlayout ? train_values(records, settings)
                                               : train_moves(records, settings);
  }

  /// A network that scores moves, such as the classic 9-9-9.
  TrainedModel train_moves(RecordStream& records, const Settings& settings) {
    const KInARow& game = rules_.k_in_a_row(fmt::format("--recipe {}", settings.name));
    static_cast<void>(settings.blank_network(game));  // A bad shape is refused before the reading.
    Labeller labeller(game, settings);
    records.read([&](const auto& record) { labeller.add(record); });
    TrainingSet data = labeller.finish();
    if (start_.network)
      require_unseen_holdout(start_.network->provenance,
                             record_provenance(settings, data, 0, std::nullopt));
    for (const std::string& note : data.notes) listener_.notes(note);
    const DataSummary summary = data;

    const bool fused = !wants_torchscript() && !why_not_fused(game, settings);
    const EngineKind kind =
        request_.engine.value_or(fused ? EngineKind::kFused : EngineKind::kAutograd);
    if (wants_torchscript()) require_torchscript();
    const std::unique_ptr<Engine> engine = make_engine(kind, game, settings, request_.threads);

    listener_.training_begins();
    const TrainingResult result =
        train(game, settings, std::move(data), *engine, hooks_, start_.network);
    save(result, fmt::format("{}, {}", settings.name, data_name()));
    return {{.network = result.network},
            result.curve,
            report_on(result, settings, summary, kind),
            files_.failures()};
  }

  /// A network that scores positions.
  TrainedModel train_values(RecordStream& records, const Settings& settings) {
    ValueNetwork::require_hidden(settings.hidden);
    StartPositions starts(settings.sample, settings.seed);
    records.read(
        [&]<typename Record>(const Record& record) {
          if constexpr (std::is_same_v<Record, GameRecord>) {
            starts.add(record);
          } else {
            refuse_positions(rules_, "--recipe playout");
          }
        },
        [&](const GameRecord& unfinished) { starts.add(unfinished, false); });

    listener_.training_begins();
    const PlayoutResult result =
        train_by_playouts(rules_, settings, starts, request_.threads, hooks_, start_.value_network);
    save(result, fmt::format("{}, {}", settings.name, data_name()), result.fault);
    return {{.value_network = result.network},
            result.curve,
            report_on(result, settings, starts.summary()),
            files_.failures()};
  }

  /// `fault` is that of a rules file which stopped the run.
  void save(const auto& result, const std::string& title, const std::string& fault = "") {
    const std::string bytes = request_.paths.output.empty() ? ""
                              : wants_torchscript()         ? torchscript_bytes(result.network)
                                                            : network_text(result.network);
    const std::string kept = printable(files_.save(bytes, result.curve, title, result.stopped));
    if (!fault.empty()) {
      fail("{}\nThat stopped training at step {}.{}", fault, thousands(result.steps),
           kept.empty()
               ? ""
               : fmt::format(
                     " The weights so far are in {0}. Mend the rules, and go on with --from {0}",
                     kept));
    }
    if (kept.empty()) return;
    fail("interrupted at step {}. The weights so far are in {}; go on with {}",
         thousands(result.steps), kept, checkpoint_ ? "the same command" : "--from " + kept);
  }

  [[nodiscard]] Settings choose_settings(bool positions) const {
    if (positions && rules_.k_in_a_row() == nullptr) refuse_positions(rules_, "training");
    const Recipe usual = positions ? kSupervised : usual_for_games();
    const auto resumed = [&] {
      return start_.network
                 ? recipe_to_resume(*start_.network, request_.recipe, usual, request_.changes)
                 : recipe_to_resume(start_.value_network.value(), named_recipe(), request_.changes);
    };
    Settings settings{request_.from.empty()
                          ? changed(named_recipe().value_or(usual), request_.changes)
                          : at_place(printable(request_.from), resumed),
                      request_.epochs, request_.steps, request_.holdout.value_or(0)};
    settings.seconds = request_.seconds;
    if (!has_records() && !settings.steps && !settings.epochs && !settings.seconds)
      settings.seconds = kUsualSeconds;
    if (start_.network) resume_holdout(start_.network->provenance, request_.holdout, settings);
    if (!request_.from.empty() && request_.changes.contains("init") && !settings.labels_agree())
      fail("--init does not apply to --from, which gives the first weights. Leave it out.");
    require_effect(settings, request_.changes, request_.engine == EngineKind::kFused);

    const std::optional<std::uint64_t> stored = checkpoint_ ? checkpoint_->seed() : std::nullopt;
    settings.seed = listener_.seed(request_.seed ? request_.seed : stored);
    if (stored)
      listener_.say(fmt::format("found the checkpoint {}.", printable(request_.checkpoint)));
    return settings;
  }

  [[nodiscard]] Recipe usual_for_games() const {
    if (rules_.file() != nullptr) return playout_for_file(rules_.cells());
    if (has_records()) return kImitate;
    return rules_ == Rules() ? kRetrograde : kPlayout;
  }

  [[nodiscard]] std::optional<Recipe> named_recipe() const {
    const bool is_playout = request_.recipe && request_.recipe->name == kPlayout.name;
    return is_playout && rules_.file() != nullptr ? playout_for_file(rules_.cells())
                                                  : request_.recipe;
  }

  [[nodiscard]] bool wants_torchscript() const {
    return model_format(request_.paths.output) == ".pt";
  }
  [[nodiscard]] std::string data_name() const {
    if (!has_records()) return "its own random games";
    return request_.source.game ? count_of(request_.source.games, "game")
                                : input_name(request_.source.files.at(0));
  }

  const TrainRequest& request_;
  const Listener& listener_;
  RunFiles files_;
  TrainingHooks hooks_;
  std::optional<Checkpoint> checkpoint_;
  ModelFile start_;
  Rules rules_;
};

}  // namespace

TrainedModel run_train(const TrainRequest& request, const Listener& listener) {
  TrainedModel trained = TrainingRun(request, listener).run();
  for (const std::string& note : trained.report.notes) listener.notes(note);
  return trained;
}

}  // namespace noughts
