// noughts arena

#include "cli/command.hpp"
#include "grade/arena_verb.hpp"
#include "infer/player_options.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  ArenaRequest request;
  bool json = false;
  Command command("arena", "Let every pair of players play each other, from both sides.",
                  "noughts arena model.pt heuristic minimax:2 --openings 2 --elo");
  command.arguments("PLAYER", request.names, kPlayerHelp);
  add_arena_options(command, request);
  command.flag("json", json, "Print a line of JSON for each pair and side, and each rating");
  command.common({"rules", "games", "openings", "elo", "seed"});
  return command.run(argc, argv, [&](Console& console) {
    const ArenaReport report = run_arena(request, console.listener());
    console.verdict(json ? arena_json(report) : arena_text(report),
                    is_standard_output(request.records));
    for (const auto& failure : report.failures) console.say(failure.second);
    return report.failures.empty() ? kDone : kTrouble;
  });
}
