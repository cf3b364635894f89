#include "infer/infer_command.hpp"
#include "infer/player_flags.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  InferOptions options;
  Command command(
      "infer", "Propose a move for a board, or for each line of standard input.",
      "noughts infer model.pt x...o...x\nnoughts infer minimax --moves 4,0,8 --explain");
  command.argument("PLAYER", options.player, kPlayerHelp);
  command.argument("BOARD", options.board,
                   "Such as x...o...x or [1,0,0,0,2,0,0,0,1] (default: read standard input)");
  command.option(
      "--moves", "LIST", [&](const std::string& text) { options.moves = text; },
      "Give the position by its moves, such as 4,0,8; - reads a list a line");
  command.exclude("--moves", "BOARD");
  command.choice("--to-move", options.reading.to_move, kMarkNames,
                 "Who moves when the counts are equal (default: x)");
  command.flag("--allow-unreachable", options.reading.allow_unreachable,
               "Answer for the side with fewer marks, however far behind it is");
  add_first_cell_flag(command, options.first_cell);
  add_explore_flag(command, options.explore);
  command.seed(options.seed);
  command.flag("--explain", options.explain, "Show what each move leads to in best play");
  command.flag("--unmasked", options.unmasked, "Show a network's output for occupied cells too");
  command.flag("--quiet", options.quiet, "Print the move alone");
  command.flag("--json", options.json, "Print a line of JSON");
  command.exclude("--quiet", "--json");
  add_player_flags(command, options.players);
  return command.run(argc, argv, [&](Console& console) { return run_infer(options, console); });
}
