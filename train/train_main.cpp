// noughts train

#include "cli/command.hpp"
#include "train/train_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  TrainRequest request;
  bool json = false;
  Command command("train", "Fit a network to game records, or to a table of positions.",
                  "noughts train games.csv --recipe retrograde -o model.pt\nnoughts train --rules "
                  "mygame.c --time 300 -o mygame.json");
  command.arguments("FILE", request.source.files,
                    "Files to learn from; - is standard input (default: random games of its own)",
                    false);
  add_train_options(command, request);
  command.require("output");
  command.flag("json", json, "Print the summary as JSON");
  command.common({"output", "recipe", "rules", "seed", "steps", "time", "plot"});
  return command.run(argc, argv, [&](Console& console) {
    const TrainedModel trained = run_train(
        request, console.listener("Ctrl-C keeps the weights so far; fewer --steps end it sooner."));
    const TrainReport& report = trained.report;
    const RunPaths& paths = request.paths;
    console.verdict(json ? report.json : report.text + paths.saved_text(),
                    paths.use_standard_output());
    if (!report.advice.empty() && trained.failures.empty()) console.say(report.advice);
    return trained.failures.empty() ? kDone : kTrouble;
  });
}
