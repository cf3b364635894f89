#include "export/player_export.hpp"

#include <filesystem>
#include <fstream>

#include <map>
#include "export/source_export.hpp"
#include "game/text/board_text.hpp"
#include "grade/grade.hpp"
#include "infer/model_players.hpp"
#include "support/numbers.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr std::size_t kRoundingSample = 300;
constexpr const char* kUsualName = "noughts";

ExportFormat format_of(const std::string& path) {
  const std::string extension = file_extension(path);
  if (extension == ".mjs") return ExportFormat::kJavaScript;
  try {
    return kExportFormatNames.parse(trim(extension, "."));
  } catch (const Error&) {
    fail("the extension of {} names no format. Use .{}, or --format.", printable(path),
         join(kExportFormatNames.words, ", ."));
  }
}

std::string moves_csv(Player& player, const Notes& notes) {
  const BitboardRules& rules = player.rules().bitboards("a table of boards");
  if (!rules.is_small()) {
    fail("{} has too many positions to list. Pipe the boards you need through 'noughts infer'.",
         rules.name());
  }
  std::vector<Game> games;
  for (const Turn& turn : live_turns(rules)) games.emplace_back(rules, turn);
  const std::vector<Evaluation> evaluation = player.evaluate_all(pointers_to(games));
  if (const auto position = find_inconsistency(player, pointers_to(games), evaluation))
    notes(inconsistency_text(player.name(), *position, "the file"));

  Random random(0);  // Only `random` draws from it; its table is one fixed sample of its play.
  std::string text = "board,move\n";
  for (std::size_t i = 0; i < games.size(); ++i) {
    // A spreadsheet would take a row that starts with - for a formula.
    text += fmt::format("{},{}\n", replace_all(board_text(rules, {games[i].turn()}), "-", "."),
                        choose_move(player, games[i], evaluation[i], 0, random));
  }
  return text;
}

/// Says what rounding changes, and returns whether the rounded player grades worse.
bool rounding_harms(const Network& network, const ExportSettings& settings) {
  NetworkPlayer exact("float", network);
  RoundedPlayer rounded(network);
  const Rules rules = network.rules;
  const TestSet test_set =
      TestSet::usual(rules, rules.is_small() ? std::nullopt : std::optional(kRoundingSample), 0,
                     settings.progress);
  std::uint64_t changed = 0;
  for (const SolvedBoard& board : test_set.boards.all) {
    const Game game(*rules.bitboards(), board.turn);
    if (exact.evaluate(game).move != rounded.evaluate(game).move) ++changed;
  }
  const Grade before = grade(exact, test_set, {.games = 1});
  const Grade after = grade(rounded, test_set, {.games = 1});
  const bool opens_a_loss =
      test_set.whole && ((after.first.losing_line && !before.first.losing_line) ||
                         (after.second.losing_line && !before.second.losing_line));
  settings.notes(fmt::format(
      "rounding to 8 bits changed {} of {} moves{}; keeps the result {} -> {}, quickest {} -> {}{}",
      thousands(changed), thousands(test_set.size()), test_set.whole ? "" : " in a sample",
      before.all.keeps_result, after.all.keeps_result, before.all.quickest, after.all.quickest,
      opens_a_loss ? "; it can now be beaten" : ""));
  return opens_a_loss || std::pair(after.all.keeps_result, after.all.quickest) <
                             std::pair(before.all.keeps_result, before.all.quickest);
}

/// Ours say so in their first line.
bool is_somebody_elses(const std::string& path) {
  std::string line;
  std::getline(std::ifstream(path), line);
  return std::filesystem::exists(std::filesystem::symlink_status(path)) &&
         line.find("written by noughts export.") == kNowhere;
}

ExportedPlayer exported(const Player& player, const ExportSettings& settings) {
  ExportedPlayer parts{player.network(), player.value_network()};
  parts.searches |= settings.bundled;
  return parts;
}

}  // namespace

ExportFormat checked_format(const std::string& path, const ExportSettings& settings) {
  const ExportFormat format = settings.format ? *settings.format : format_of(path);
  at_place("--name", [&] { require_identifier(settings.name.value_or(kUsualName)); });
  if (settings.int8 && format != ExportFormat::kHeader)
    fail("--int8 is for a C header. Use -o FILE.h.");
  if (settings.name && format != ExportFormat::kHeader && format != ExportFormat::kLibrary &&
      format != ExportFormat::kJavaScript)
    fail("--name is for .h, .c and .js files. Leave it out.");
  return format;
}

std::string export_bytes(Player& player, ExportFormat format, const ExportSettings& settings) {
  if (format == ExportFormat::kCsv) return moves_csv(player, settings.notes);
  if (auto* table = dynamic_cast<TablePlayer*>(&player); table && format == ExportFormat::kJson)
    return table->table().text();
  const ExportedPlayer parts = exported(player, settings);
  if (parts.moves == nullptr && parts.values == nullptr)
    fail("{} is not a network from 'noughts train'. {}", printable(player.name()),
         export_advice(player.rules()));
  const std::string name = settings.name.value_or(kUsualName);
  if (!settings.int8) return export_player(parts, format, name);
  if (parts.moves == nullptr)
    fail("a value network's header is in integers already. Leave out --int8.");
  if (rounding_harms(*parts.moves, settings) && !settings.force)
    fail("the rounded player grades worse, so nothing is written. Use --force to write it anyway.");
  return int8_header(*parts.moves, name);
}

std::string export_advice(const Rules& rules) {
  if (rules.is_small()) return "Only its moves can be exported: use -o FILE.csv.";
  return fmt::format("Export {}a network from 'noughts train --recipe playout'.",
                     bundled_path(rules) ? "bundled, or " : "");
}

std::string companion_path(const std::string& path) {
  const std::map<std::string, std::string> companions{
      {".js", ".d.ts"}, {".mjs", ".d.mts"}, {".c", ".cs"}};
  const auto found = companions.find(file_extension(path));
  return found == companions.end()
             ? ""
             : std::filesystem::path(path).replace_extension(found->second).string();
}

void export_to_file(Player& player, const std::string& path, const ExportSettings& settings) {
  const ExportFormat format = checked_format(path, settings);
  const bool is_library = format == ExportFormat::kLibrary;
  // It may be a rules file, or the program that is to use the opponent.
  if (is_library && std::filesystem::is_regular_file(path) && !is_stream(path) &&
      is_somebody_elses(path))
    fail("{} is there already, and was not written by noughts export. Choose another name.",
         printable(path));
  OutputFile file(path, '.' + kExportFormatNames.of(format));
  file.write(export_bytes(player, format, settings));

  const ExportedPlayer parts = exported(player, settings);
  const std::string name = settings.name.value_or(kUsualName);
  if (const std::string beside = companion_path(path); !beside.empty() && parts.searches) {
    if (is_somebody_elses(beside)) {
      settings.notes(
          fmt::format("{} was not written by noughts, so it is left as it is.", printable(beside)));
    } else {
      file.sync();
      write_file(beside,
                 is_library ? csharp_class(parts, name, std::filesystem::path(path).stem())
                            : typescript_types(parts, name),
                 is_library ? ".cs" : ".ts");
      settings.notes(fmt::format("its {} in {}",
                                 is_library ? "class for C# is" : "types for TypeScript are",
                                 printable(beside)));
    }
  }
  file.commit();
}

}  // namespace noughts
