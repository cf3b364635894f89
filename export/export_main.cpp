// noughts export

#include "cli/command.hpp"
#include "export/export_verb.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  ExportRequest request;
  Command command("export", "Write a model in another format or, without -o, describe it.",
                  "noughts export model.pt -o player.onnx\nnoughts export model.pt -o player.h "
                  "--int8\nnoughts export bundled --rules connect4 -o game.html");
  command.argument("MODEL", request.name, "A .pt or .json model, or bundled; for .csv, any player");
  add_export_options(command, request);
  command.common({"output", "rules", "int8"});
  return command.run(argc, argv, [&](Console& console) {
    console.print(run_export(request, console.listener()));
    return kDone;
  });
}
