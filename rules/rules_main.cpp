// noughts rules

#include "cli/command.hpp"
#include "rules/rules_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  RulesRequest request;
  bool json = false;

  Command command("rules",
                  "List the games, check and describe one, or start a rules file of your own.",
                  "noughts rules --new mygame.c\nnoughts rules mygame.c --paths 3");
  command.argument(
      "GAME", request.game,
      "A game's name, or a rules file whose name ends in .c (default: list the games)");
  add_rules_verb_options(command, request);
  command.flag("json", json, "Print a line of JSON");
  command.common({"new", "like", "paths", "json"});

  return command.run(argc, argv, [&](Console& console) {
    const RulesReport report = run_rules(request, console.listener());
    console.print(json ? json_line(report.json) : report.text);
    return kDone;
  });
}
