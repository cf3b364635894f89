// noughts datagen

#include "cli/command.hpp"
#include "datagen/datagen_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  DatagenRequest request{.output = "-"};
  Command command("datagen", "Play random games and write them as CSV, one game per line.",
                  "noughts datagen --games 20000 --keep all -o games.csv");
  add_datagen_options(command, request);
  command.common({"games", "output", "keep", "rules", "seed"});
  return command.run(argc, argv, [&](Console& console) {
    run_datagen(request, console.listener());
    return kDone;
  });
}
