// noughts review

#include "cli/command.hpp"
#include "grade/review_report.hpp"
#include "grade/review_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  ReviewRequest request;
  std::optional<std::string> file;
  bool json = false;
  Command command("review", "Go through a game, and say where it was won and lost.",
                  "noughts review bundled --rules connect4 --first-cell 1 --moves 4433225\n"
                  "noughts review bundled games.pgn --rules othello --game 3 --plot game.svg");
  command.argument(
      "PLAYER", request.name,
      "Who judges what the solver cannot: bundled, mcts, heuristic or a value network; "
      "add @nodes=N to look further");
  command.argument("FILE", file, "Any file of games that 'noughts records' reads");
  add_review_options(command, request);
  command.flag("json", json, "Print a line of JSON for each move");
  command.common({"moves", "game", "rules", "plot"});
  return command.run(argc, argv, [&](Console& console) {
    if (file) request.records.files = {*file};
    const auto [review, first_cell] = run_review(request, console.listener());
    std::string text = json ? "" : review_text(review, first_cell);
    for (const Json& line : json ? review_json(review, first_cell) : Json::array())
      text += json_line(line);
    console.report(text, is_standard_output(request.plot));
    return kDone;
  });
}
