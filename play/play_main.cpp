#include "infer/player_flags.hpp"
#include "play/play_command.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  PlayOptions options;
  Command command("play", "Play a game yourself, in the terminal or in the browser.",
                  "noughts play --explore 0.2\nnoughts play model.pt --web");
  command.argument("PLAYER", options.player,
                   std::string(kPlayerHelp) + " (default: a perfect network, trained on the spot)");
  add_explore_flag(command, options.explore);
  command.seed(options.seed);
  command.choice("--mark", options.mark, kMarkNames, "Your mark");
  command.choice("--first", options.starter, kStarterNames, "Who starts");
  add_first_cell_flag(command, options.first_cell);
  command.flag("--web", options.web, "Serve a page to play on, to this computer only");
  command.count("--port", options.port, 0, 65'535,
                fmt::format("The page's port; 0 takes any free one (default: {})", kDefaultPort));
  add_player_flags(command, options.players);
  return command.run(argc, argv, [&](Console& console) { return run_play(options, console); });
}
