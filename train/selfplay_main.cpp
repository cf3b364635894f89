// noughts selfplay: its options, and what it prints.

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/rules_option.hpp"
#include "cli/signals.hpp"
#include "game/rules.hpp"
#include "support/json.hpp"
#include "support/limits.hpp"
#include "train/run_files.hpp"
#include "train/tabular/selfplay.hpp"

namespace noughts {
namespace {

struct SelfplayOptions {
  std::string method;
  std::string output;
  std::optional<Rules> rules;
  std::optional<std::uint64_t> episodes;
  std::optional<double> lr;
  std::optional<double> explore;
  std::optional<double> explore_end;
  std::optional<double> draw_reward;
  std::optional<std::uint64_t> seed;
  std::string log;
  std::string plot;
  bool json = false;
};

Status run_selfplay(const SelfplayOptions& options, Console& console) {
  SelfplaySettings settings = SelfplaySettings::defaults(kTableMethodNames.parse(options.method));
  if (options.draw_reward && settings.method == TableMethod::kQ) {
    fail("--draw-reward is for td. In Q-learning a draw is 0, halfway between a win and a loss.");
  }
  RunFiles files({}, options.output, ".json", options.log, options.plot, console);
  settings.episodes = options.episodes.value_or(settings.episodes);
  settings.lr = options.lr.value_or(settings.lr);
  settings.set_exploration(options.explore, options.explore_end);
  settings.draw_reward = options.draw_reward.value_or(0);
  settings.seed = console.seed(options.seed);

  const DeferredStop stop;
  const Stopwatch stopwatch;
  const SelfplayResult result =
      selfplay(options.rules.value_or(Rules()).k_in_a_row("a table"), settings,
               console.progress("Ctrl-C keeps the table so far."), DeferredStop::requested);
  const double seconds = stopwatch.seconds();
  const std::string method = kTableMethodNames.of(settings.method);
  const std::string title = "selfplay " + method;
  if (result.episodes < settings.episodes) {
    fail("interrupted after {}. The table so far is in {}", count_of(result.episodes, "episode"),
         printable(files.save_interrupted(result.table.text(), result.curve, title)));
  }
  files.save(result.table.text(), result.curve, title);

  const Json summary{{"method", method},
                     {"episodes", result.episodes},
                     {"positions", result.table.size()},
                     {"seconds", seconds},
                     {"seed", settings.seed}};
  console.report(options.json ? json_line(summary)
                              : fmt::format("{}: {}, {}, {}\nsaved {}\n", method,
                                            count_of(result.episodes, "episode"),
                                            count_of(result.table.size(), "position"),
                                            duration_text(seconds), printable(options.output)),
                 files.uses_standard_output());
  return files.status();
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  SelfplayOptions options;
  Command command("selfplay", "Learn a table of values by playing against itself.",
                  "noughts selfplay q -o q.json");
  command.argument("METHOD", options.method, "q values each move; td values each position");
  command.file("-o,--output", options.output, "TABLE.json (required)");
  command.require("--output");
  command.count("--episodes", options.episodes, 1, limits::kCount,
                "Games to play (default: q 200000; td 20000)");
  command.real("--lr", options.lr, 0, 1,
               "How far a value moves toward its target (default: q 1; td 0.1)");
  command.real("--explore", options.explore, 0, 1,
               "The chance of a random move (default: q 1; td 0.3)");
  command.real("--explore-end", options.explore_end, 0, 1,
               "What that has decayed to by the last game (default: q 0.1; td no decay)");
  command.real("--draw-reward", options.draw_reward, 0, 1,
               "For td, where a win is 1 and a loss 0 (default: 0)");
  add_rules_option(command, options.rules);
  command.seed(options.seed);
  command.file("--log", options.log, "Write the learning curve as CSV");
  command.file("--plot", options.plot, "Draw it as SVG");
  command.flag("--json", options.json, "Print the summary as JSON");
  command.common({"--output", "--episodes", "--rules", "--seed"});
  return command.run(argc, argv, [&](Console& console) { return run_selfplay(options, console); });
}
