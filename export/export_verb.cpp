#include "export/export_verb.hpp"

#include "infer/model_players.hpp"
#include "infer/player_options.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/json.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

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
  fail("{} has no layers or recipe to describe. {}", printable(player.name()),
       export_advice(player.rules()));
}

}  // namespace

void add_export_options(OptionTable& table, ExportRequest& request) {
  ExportSettings& settings = request.settings;
  table.file("output", request.output, "FILE.onnx, .h, .c, .js, .html, .json, .pt or .csv");
  table.choice("format", settings.format, kExportFormatNames,
               "For an output with no such extension, such as -");
  table.add(
      "name", "NAME", [&](const std::string& text) { settings.name = text; },
      "What the functions' names start with, in .h, .c and .js", "noughts");
  table.flag("int8", settings.int8, "A header in integers only, for a microcontroller");
  table.flag("force", settings.force, "Write that even if rounding makes it play worse");
  if (request.player == nullptr) add_player_options(table, request.players);
}

std::string run_export(const ExportRequest& request, const Listener& listener) {
  ExportSettings settings = request.settings;
  const std::string& output = request.output;
  if (output.empty() && (settings.int8 || settings.name || settings.format))
    fail("give the file to write with -o, as in -o player.h.");
  const PlayerSpec spec = PlayerSpec::parse(request.name, request.players.own);
  if (!output.empty()) require_distinct_files({spec.base}, {output, companion_path(output)});
  const std::unique_ptr<Player> loaded =
      request.player == nullptr ? load_player(request.name, request.players) : nullptr;
  Player& player = loaded ? *loaded : *request.player;
  if (output.empty()) return description(player);

  const bool is_network = player.network() != nullptr || player.value_network() != nullptr;
  settings.bundled = is_bundled(spec.base);
  if (checked_format(output, settings) != ExportFormat::kCsv && (is_network || settings.bundled) &&
      (spec.search || spec.skill || spec.explore)) {
    fail(
        "an export holds the network, and the program that uses it chooses how it plays. Leave out "
        "its depth, nodes, time, skill, level and explore.");
  }
  settings.notes = listener.say;
  settings.progress = listener.progress;
  export_to_file(player, output, settings);
  return "";
}

}  // namespace noughts
