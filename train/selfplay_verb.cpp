#include "train/selfplay_verb.hpp"

#include "game/rules_option.hpp"
#include "support/limits.hpp"

namespace noughts {

void add_selfplay_options(OptionTable& table, SelfplayRequest& request) {
  table.count("episodes", request.episodes, 1, limits::kCount,
              "Games to play (default: q 200000; td 20000)");
  table.real("lr", request.lr, 0, 1,
             "How far a value moves toward its target (default: q 1; td 0.1)");
  table.real("explore", request.explore, 0, 1,
             "The chance of a random move (default: q 1; td 0.3)");
  table.real("explore-end", request.explore_end, 0, 1,
             "What that has decayed to by the last game (default: q 0.1; td no decay)");
  table.real("draw-reward", request.draw_reward, 0, 1,
             "For td, where a win is 1 and a loss 0 (default: 0)");
  add_rules_option(table, request.rules);
  table.seed(request.seed);
  add_run_path_options(table, request.paths, "TABLE.json");
}

TrainedTable run_selfplay(const SelfplayRequest& request, const Listener& listener) {
  if (request.draw_reward && request.method == TableMethod::kQ)
    fail("--draw-reward is for td. In Q-learning a draw is 0, halfway between a win and a loss.");
  if (request.explore == 0.0 && request.explore_end > 0.0)
    fail("exploration cannot grow from 0. Raise --explore, or leave out --explore-end.");
  if (const std::string extension = file_extension(request.paths.output);
      !extension.empty() && extension != ".json")
    fail("a table is JSON, so give {} the extension .json.", printable(request.paths.output));
  RunFiles files({}, request.paths, ".json", listener.say);
  SelfplaySettings settings = SelfplaySettings::defaults(request.method);
  settings.episodes = request.episodes.value_or(settings.episodes);
  settings.lr = request.lr.value_or(settings.lr);
  settings.set_exploration(request.explore, request.explore_end);
  settings.draw_reward = request.draw_reward.value_or(0);
  settings.seed = listener.seed(request.seed);

  listener.training_begins();
  const Stopwatch stopwatch;
  SelfplayResult result = selfplay(request.rules.value_or(Rules()).k_in_a_row("a table"), settings,
                                   listener.progress, listener.should_stop, request.on_episode);
  const double seconds = stopwatch.seconds();
  const std::string kept = files.save(
      request.paths.output.empty() ? "" : result.table.text(), result.curve,
      "selfplay " + kTableMethodNames.of(request.method), result.episodes < settings.episodes);
  if (!kept.empty())
    fail("interrupted after {}. The table so far is in {}", count_of(result.episodes, "episode"),
         printable(kept));
  return {std::move(result), settings.seed, seconds, files.failures()};
}

}  // namespace noughts
