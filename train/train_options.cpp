// The table of train's options.

#include "game/rules_option.hpp"
#include "support/limits.hpp"
#include "train/train_verb.hpp"

namespace noughts {
namespace {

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
  const std::string of_file = setting.text_in(playout_for_file(kMaxCells));
  if (of_file != setting.text_in(kPlayout)) text += "; playout for most rules files " + of_file;
  return text;
}

}  // namespace

void add_train_options(OptionTable& table, TrainRequest& request) {
  add_run_path_options(table, request.paths, "MODEL.pt for TorchScript, or MODEL.json");
  table.add(
      "recipe", join(recipe_names(), "|"),
      [&](const std::string& name) { request.recipe = recipe_named(name); }, "A set of defaults",
      "imitate; supervised for a table of positions; playout for a rules file; with no FILE, "
      "retrograde for tictactoe and else playout");
  add_rules_option(table, request.rules);
  table.count("steps", request.steps, 0, limits::kCount,
              "The length, or limit, of the run (default: whole epochs near 15000 steps with "
              "--labels winner, else 20000)");
  table.count("epochs", request.epochs, 0, limits::kCount, "The same in passes over the examples");
  table.real("time", request.seconds, 0.1, 1e7,
             "The same in seconds (default: 60, where there is no FILE)");
  table.exclude("epochs", "steps");
  table.exclude("time", "steps");
  table.exclude("time", "epochs");
  table.seed(request.seed);
  table.file("from", request.from, "Go on from this model's weights, with its recipe");
  table.file("checkpoint", request.checkpoint,
             "Keep the whole run in this file, and go on from it if it exists");
  table.real("checkpoint-every", request.checkpoint_seconds, 0, 1e6, "Seconds between its saves");
  table.real("holdout", request.holdout, 0, 1,
             "Test on this share of the positions, instead of training on it (default: 0, or the "
             "split of --from)");
  table.choice("engine", request.engine, kEngineNames,
               "What does the arithmetic (default: fused for .json where it can, else autograd)");
  table.count("threads", request.threads, 1, limits::kThreads,
              "For playouts, and autograd on large networks");

  table.section("What a recipe sets (supervised is retrograde with --labels given)");
  for (const RecipeSetting& setting : recipe_settings()) {
    const auto set = [&](const std::string& text) {
      request.changes[setting.name] = setting.parse(text);
    };
    table.add(setting.name, setting.placeholder, set, setting.help, defaults_text(setting));
  }
  table.section("");
  add_reading_options(table, request.source);
}

}  // namespace noughts
