// noughts grade

#include "cli/command.hpp"
#include "grade/grade_json.hpp"
#include "grade/grade_report.hpp"
#include "grade/grade_verb.hpp"
#include "infer/player_options.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  GradeRequest request;
  bool json = false;
  bool csv = false;
  Command command(
      "grade", "Measure players against perfect play: in every position, where the game is small.",
      "noughts grade model.pt heuristic 'cmd:python3 bot.py'\nnoughts grade model.pt --require "
      "perfect");
  command.arguments("PLAYER", request.names, kPlayerHelp);
  add_grade_options(command, request);
  command.flag("json", json, "Print a line of JSON per player");
  command.flag("csv", csv, "Print a row of CSV per player");
  command.exclude("json", "csv");
  command.exclude("worst", "csv");
  command.common({"rules", "require", "worst", "json", "csv"});
  return command.run(argc, argv, [&](Console& console) {
    auto [test_set, grades, style, unmet] = run_grade(request, console.listener());
    style.colour = console.colour();
    std::string text;
    if (json) {
      for (const Grade& grade : grades) text += json_line(grade_json(grade, test_set, style));
    } else {
      text = csv ? grades_csv(grades, test_set, style) : grades_text(grades, test_set, style);
    }
    console.verdict(text);

    Status status = unmet.empty() ? kDone : kAnswerIsNo;
    for (const std::string& sentence : unmet) console.say(sentence);
    for (const Grade& grade : grades) {
      if (grade.error.empty()) continue;
      console.say(grade.error);
      status = kTrouble;
    }
    return status;
  });
}
