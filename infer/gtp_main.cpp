// noughts gtp

#include "cli/command.hpp"
#include "infer/gtp/gtp_engine.hpp"
#include "infer/player_options.hpp"
#include "support/line_reader.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  std::string name;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  PlayerOptions options{.for_gtp = true};

  Command command("gtp",
                  "Be an Othello engine that speaks GTP, for a board program such as Quarry.",
                  "noughts gtp bundled@level=3");
  command.argument("PLAYER", name, kPlayerHelp);
  add_explore_option(command, explore);
  command.seed(seed);
  add_player_options(command, options);

  command.common({"rules", "seed"});
  return command.run(argc, argv, [&](Console& console) {
    if (name == "-") fail("standard input carries the commands. Put the player in a file.");
    const std::unique_ptr<Player> player = load_player(name, options);
    GtpEngine engine(
        *player, explore,
        Random(explore > 0 || player->is_random() ? console.listener().seed(seed) : 0));
    LineReader lines("-");
    while (!engine.has_quit()) {
      const std::optional<std::string_view> line = lines.next();
      if (!line) break;
      console.print(engine.answer(*line));
      console.out().flush();
    }
    return kDone;
  });
}
