// noughts train: its options, and what it prints.

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "cli/rules_option.hpp"
#include "cli/signals.hpp"
#include "model/model_file.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "records/reading_flags.hpp"
#include "records/reading_options.hpp"
#include "records/record_reader.hpp"
#include "support/limits.hpp"
#include "support/machine.hpp"
#include "train/engine.hpp"
#include "train/labels/labeller.hpp"
#include "train/playout/playout_trainer.hpp"
#include "train/provenance.hpp"
#include "train/recipe_settings.hpp"
#include "train/resuming.hpp"
#include "train/run_files.hpp"
#include "train/train_report.hpp"
#include "train/trainer.hpp"

namespace noughts {
namespace {

struct TrainOptions {
  std::vector<std::string> files;
  std::string output;
  std::optional<Rules> rules;
  std::optional<Recipe> recipe;
  RecipeChanges changes;
  std::optional<std::uint64_t> epochs;
  std::optional<std::uint64_t> steps;
  std::optional<double> holdout;
  std::optional<std::uint64_t> seed;
  std::string from;
  std::string checkpoint;
  double checkpoint_seconds = 60;
  std::optional<EngineKind> engine;
  int threads = 1;
  std::string log;
  std::string plot;
  bool json = false;
  ReadingOptions reading;
};

/// A pipe or a device has no extension, and gets JSON.
bool wants_torchscript(const std::string& path) {
  const std::string extension = file_extension(path);
  if (extension != ".pt" && extension != ".json" && !is_stream(path)) {
    fail("{} must end in .pt or .json. 'noughts export' makes the other formats from those.",
         printable(path));
  }
  return extension == ".pt";
}

std::vector<std::string> inputs_of(const TrainOptions& options) {
  std::vector<std::string> inputs = options.files;
  inputs.push_back(options.from);
  return inputs;
}

ModelFile load_start(const TrainOptions& options) {
  ModelFile file = load_model_file(options.from);
  if (!file.network && !file.value_network) {
    fail("{} is {}, where a network from 'noughts train' is needed.", input_name(options.from),
         file.table ? "a table" : "a module with no noughts.json");
  }
  if (options.rules && options.rules != file.rules()) {
    fail("{} plays {}, not {}. Leave out --rules.", printable(options.from), file.rules()->name(),
         options.rules->name());
  }
  return file;
}

/// A flag that would have no effect is a mistake.
void require_playout_flags(const TrainOptions& options) {
  const auto refuse = [](bool given, std::string_view flag) {
    if (given) fail("--{} does not apply to --recipe playout. Leave it out.", flag);
  };
  require_playout_changes(options.changes);
  refuse(options.epochs.has_value(), "epochs");
  refuse(options.holdout > 0.0, "holdout");
  refuse(options.engine == EngineKind::kFused, "engine fused");
}

class TrainCommand {
 public:
  TrainCommand(const TrainOptions& options, Console& console)
      : options_(options),
        console_(console),
        files_(inputs_of(options), options.output,
               wants_torchscript(options.output) ? ".pt" : ".json", options.log, options.plot,
               console),
        torchscript_(wants_torchscript(options.output)),
        hooks_{console.progress("Ctrl-C keeps the weights so far; fewer --steps end it sooner."),
               DeferredStop::requested} {
    if (!options.log.empty() || !options.plot.empty())
      hooks_.on_curve = [this](const Curve& curve) { files_.extend_log(curve); };
    if (!options.checkpoint.empty()) {
      require_distinct_files(inputs_of(options),
                             {options.output, options.log, options.plot, options.checkpoint});
      hooks_.checkpoint =
          &checkpoint_.emplace(options.checkpoint, options.checkpoint_seconds,
                               [this](const Error& error) { files_.report_failure(error); });
    }
    if (!options.from.empty()) start_ = load_start(options);
    rules_ = options.rules.value_or(
        start_.rules().value_or(rules_of_files(options.files).value_or(Rules())));
  }

  Status run() {
    RecordReader first(options_.files.front(), rules_, options_.reading, console_.notes());
    Settings settings{choose_recipe(first.holds_positions()), options_.epochs, options_.steps,
                      options_.holdout.value_or(0)};
    if (start_.network) resume_holdout(start_.network->provenance, options_.holdout, settings);
    const std::optional<std::uint64_t> stored_seed =
        checkpoint_ ? checkpoint_->seed() : std::nullopt;
    settings.seed = console_.seed(options_.seed ? options_.seed : stored_seed);
    if (stored_seed)
      console_.notes()(fmt::format("found the checkpoint {}.", printable(options_.checkpoint)));

    if (settings.labels == Labels::kPlayout) {
      train_values(first, settings);
    } else {
      train_moves(first, settings);
    }
    return files_.status();
  }

 private:
  Recipe choose_recipe(bool positions) {
    const Recipe& usual = positions ? kSupervised : kImitate;
    if (!options_.from.empty()) {
      return at_place(printable(options_.from), [&] {
        return start_.network
                   ? recipe_to_resume(*start_.network, options_.recipe, usual, options_.changes)
                   : recipe_to_resume(start_.value_network.value(), options_.recipe,
                                      options_.changes);
      });
    }
    if (!options_.recipe && !positions && !rules_.is_small() && rules_.as<KInARow>() != nullptr) {
      console_.notes()(fmt::format(
          "the default recipe, imitate, plays {} badly. --recipe playout makes a strong player.",
          rules_.name()));
    }
    return changed(options_.recipe.value_or(usual), options_.changes);
  }

  /// A network that scores moves, such as the classic 9-9-9.
  void train_moves(RecordReader& first, const Settings& settings) {
    const KInARow& game = rules_.k_in_a_row(fmt::format("--recipe {}", settings.name));
    static_cast<void>(settings.blank_network(game));  // A bad shape is refused before the reading.
    Labeller labeller(game, settings);
    read_all(first, [&](const auto& record) { labeller.add(record); });
    TrainingSet data = labeller.finish();
    if (start_.network) {
      const Provenance planned = record_provenance(settings, data, 0, std::nullopt);
      if (const auto doubt = holdout_doubt(start_.network->provenance, planned))
        console_.say("warning: " + *doubt);
    }
    for (const DataWarning& warning : data.warnings) console_.say("warning: " + warning.text());
    const std::uint64_t games = data.games.games();

    const bool fused = !torchscript_ && !why_not_fused(game, settings);
    const EngineKind kind =
        options_.engine.value_or(fused ? EngineKind::kFused : EngineKind::kAutograd);
    if (torchscript_) require_torchscript();
    const std::unique_ptr<Engine> engine = make_engine(kind, game, settings, options_.threads);

    const DeferredStop stop;
    const TrainingResult result =
        train(game, settings, std::move(data), *engine, hooks_, start_.network);
    save(result, settings, report_on(result, settings, games, kind));
  }

  /// A network that scores positions.
  void train_values(RecordReader& first, const Settings& settings) {
    require_playout_flags(options_);
    static_cast<void>(ValueNetwork(rules_, settings.hidden));
    StartPositions starts(rules_, settings.sample, settings.seed);
    read_all(first, [&]<typename Record>(const Record& record) {
      if constexpr (std::is_same_v<Record, GameRecord>) {
        starts.add(record);
      } else {
        fail(
            "playouts start from whole games, and this is a table of positions. Use --recipe "
            "supervised.");
      }
    });

    const DeferredStop stop;
    const PlayoutResult result =
        train_by_playouts(rules_, settings, starts, options_.threads, hooks_, start_.value_network);
    save(result, settings, report_on(result, settings, starts.summary().games.games()));
  }

  /// Gives `add` each game or labelled position of all the files.
  void read_all(RecordReader& first, const auto& add) {
    const auto read = [&](RecordReader& reader) {
      for (LabelledPosition row; reader.holds_positions() && reader.next(row);) add(row);
      std::uint64_t count = 0;
      for (GameRecord game; !reader.holds_positions() && reader.next(game);) {
        add(game);
        if (++count % 65'536 == 0) hooks_.progress(0, "read " + count_of(count, "game"));
      }
    };
    read(first);
    for (const std::string& path : std::span(options_.files).subspan(1)) {
      RecordReader reader(path, rules_, options_.reading, console_.notes());
      read(reader);
    }
  }

  void save(const auto& result, const Settings& settings, const TrainReport& report) {
    const std::string bytes =
        torchscript_ ? torchscript_bytes(result.network) : network_text(result.network);
    const std::string title =
        fmt::format("{}, {}", settings.name, input_name(options_.files.front()));
    if (result.stopped) {
      const std::string path = printable(files_.save_interrupted(bytes, result.curve, title));
      fail("interrupted at step {}. The weights so far are in {}; go on with {}",
           thousands(result.steps), path, checkpoint_ ? "the same command" : "--from " + path);
    }
    files_.save(bytes, result.curve, title);
    for (const std::string& remark : report.remarks) console_.say(remark);
    const std::string saved = is_standard_output(options_.output)
                                  ? ""
                                  : fmt::format("saved {}\n", printable(options_.output));
    console_.report(options_.json ? report.json : report.text + saved,
                    files_.uses_standard_output());
  }

  const TrainOptions& options_;
  Console& console_;
  RunFiles files_;
  bool torchscript_;
  TrainingHooks hooks_;
  std::optional<Checkpoint> checkpoint_;
  ModelFile start_;
  Rules rules_;
};

/// "0.05; retrograde 1; fitted-q 0.002": the default of the first recipe that has the setting, and
/// those that differ from it.
std::string defaults_text(const RecipeSetting& setting) {
  std::string first;
  std::string text;
  for (const Recipe* recipe : kRecipes) {
    const std::string value = setting.text_in(*recipe);
    if (!setting.applies_to(*recipe) || recipe == &kSupervised || value == first) continue;
    text += first.empty() ? first = value : fmt::format("; {} {}", recipe->name, value);
  }
  return text;
}

void add_recipe_flags(Command& command, RecipeChanges& changes) {
  command.section("What a recipe sets (supervised is retrograde with --labels given)");
  for (const RecipeSetting& setting : recipe_settings()) {
    const auto set = [&](const std::string& text) { changes[setting.name] = setting.parse(text); };
    command.option("--" + setting.name, setting.placeholder, set, setting.help,
                   defaults_text(setting));
  }
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  TrainOptions options;
  options.threads = usable_cores();

  Command command("train", "Fit a network to game records, or to a table of positions.",
                  "noughts train games.csv --recipe retrograde -o model.pt");
  command.arguments("FILE", options.files, "Files to learn from; - is standard input");
  command.file("-o,--output", options.output, "MODEL.pt for TorchScript, or MODEL.json (required)");
  command.require("--output");
  command.option(
      "--recipe", join(recipe_names(), "|"),
      [&](const std::string& name) { options.recipe = recipe_named(name); },
      "A set of defaults (default: imitate; supervised for a table of positions)");
  add_rules_option(command, options.rules);
  command.count("--steps", options.steps, 0, limits::kCount,
                "The length, or limit, of the run (default: whole epochs near 15000 steps with "
                "--labels winner, else 20000)");
  command.count("--epochs", options.epochs, 0, limits::kCount,
                "The same in passes over the examples");
  command.exclude("--epochs", "--steps");
  command.seed(options.seed);
  command.file("--from", options.from, "Go on from this model's weights, with its recipe");
  command.file("--checkpoint", options.checkpoint,
               "Keep the whole run in this file, and go on from it if it exists");
  command.real("--checkpoint-every", options.checkpoint_seconds, 0, 1e6,
               "Seconds between its saves");
  command.real("--holdout", options.holdout, 0, 1,
               "Test on this share of the positions, instead of training on it (default: 0, or the "
               "split of --from)");
  command.choice("--engine", options.engine, kEngineNames,
                 "What does the arithmetic (default: fused for .json where it can, else autograd)");
  command.count("--threads", options.threads, 1, limits::kThreads,
                "For playouts, and autograd on large networks");
  command.file("--log", options.log, "Write the learning curve as CSV, as the run goes");
  command.file("--plot", options.plot, "Draw it as SVG");
  command.flag("--json", options.json, "Print the summary as JSON");
  add_recipe_flags(command, options.changes);
  add_reading_options(command, options.reading);
  command.common({"--output", "--recipe", "--rules", "--seed", "--steps", "--plot"});
  return command.run(argc, argv,
                     [&](Console& console) { return TrainCommand(options, console).run(); });
}
