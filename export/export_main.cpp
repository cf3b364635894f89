// noughts export: its options, and what it prints.

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "export/player_export.hpp"
#include "infer/load_player.hpp"
#include "infer/model_players.hpp"
#include "infer/player_flags.hpp"
#include "infer/player_spec.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/json.hpp"

namespace noughts {
namespace {

struct ExportOptions {
  std::string model;
  std::string output;
  ExportSettings settings;
  PlayerOptions players;
};

std::string description(Player& player) {
  if (const Network* network = player.network()) return describe(*network);
  if (const ValueNetwork* network = player.value_network()) return describe(*network);
  if (auto* table_player = dynamic_cast<TablePlayer*>(&player)) {
    const ValueTable& table = table_player->table();
    return fmt::format(
        "rules     {}\ntable     {}: {}\nrecipe    {}\n", table.rules().name(),
        kTableMethodNames.of(table.method()), count_of(table.size(), "position"),
        printable(trim(json_line(table.provenance.sections().value("recipe", Json::object())))));
  }
  fail("{} has no layers or recipe to describe. Its moves can be written with -o FILE.csv.",
       printable(player.name()));
}

Status run_export(const ExportOptions& options, Console& console) {
  ExportSettings settings = options.settings;
  if (options.output.empty()) {
    if (settings.int8 || settings.name || settings.format)
      fail("give the file to write with -o, as in -o player.h.");
    console.print(description(*load_player(options.model, options.players)));
    return kDone;
  }

  const PlayerSpec spec = PlayerSpec::parse(options.model);
  if (checked_format(options.output, settings) != ExportFormat::kCsv &&
      (spec.search || spec.level || spec.explore)) {
    fail(
        "an export holds the network, and the program that uses it chooses how it plays. Leave out "
        "the options after @.");
  }
  require_distinct_files({spec.base}, {options.output, types_path(options.output)});
  settings.bundled = is_bundled(spec.base);
  settings.notes = [&](const std::string& note) { console.say(note); };
  settings.progress = console.progress();
  export_to_file(*load_player(options.model, options.players), options.output, settings);
  return kDone;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  ExportOptions options;
  Command command("export", "Write a model in another format or, without -o, describe it.",
                  "noughts export model.pt -o player.onnx\nnoughts export model.pt -o player.h "
                  "--int8\nnoughts export bundled --rules connect4 -o game.html");
  command.argument("MODEL", options.model,
                   "A .pt or .json model, or bundled; for .csv, any player");
  command.file("-o,--output", options.output, "FILE.onnx, .h, .js, .html, .json, .pt or .csv");
  command.choice("--format", options.settings.format, kExportFormatNames,
                 "For an output with no such extension, such as -");
  command.option(
      "--name", "NAME", [&](const std::string& text) { options.settings.name = text; },
      "What the functions' names start with, in .h and .js", "noughts");
  command.flag("--int8", options.settings.int8, "A header in integers only, for a microcontroller");
  command.flag("--force", options.settings.force,
               "Write that even if rounding makes it play worse");
  add_player_flags(command, options.players);
  command.common({"--output", "--rules", "--int8"});
  return command.run(argc, argv, [&](Console& console) { return run_export(options, console); });
}
