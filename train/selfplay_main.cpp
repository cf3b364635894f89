// noughts selfplay

#include "cli/command.hpp"
#include "support/json.hpp"
#include "train/selfplay_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  SelfplayRequest request;
  std::string method;
  bool json = false;
  Command command("selfplay", "Learn a table of values by playing against itself.",
                  "noughts selfplay q -o q.json");
  command.argument("METHOD", method, "q values each move; td values each position");
  add_selfplay_options(command, request);
  command.require("output");
  command.flag("json", json, "Print the summary as JSON");
  command.common({"output", "episodes", "rules", "seed"});
  return command.run(argc, argv, [&](Console& console) {
    request.method = kTableMethodNames.parse(method);
    const TrainedTable trained =
        run_selfplay(request, console.listener("Ctrl-C keeps the table so far."));
    const Json summary{{"method", lower_case(method)},
                       {"episodes", trained.episodes},
                       {"positions", trained.table.size()},
                       {"seconds", trained.seconds},
                       {"seed", trained.seed}};
    const std::string text =
        fmt::format("{}: {}, {}, {}\n{}", lower_case(method), count_of(trained.episodes, "episode"),
                    count_of(trained.table.size(), "position"), duration_text(trained.seconds),
                    request.paths.saved_text());
    console.verdict(json ? json_line(summary) : text, request.paths.use_standard_output());
    return trained.failures.empty() ? kDone : kTrouble;
  });
}
