#include "export/player_export.hpp"

#include <filesystem>
#include <fstream>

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

/// Ours say so at the end of their first line.
bool is_somebody_elses(const std::string& types) {
  std::string line;
  std::getline(std::ifstream(types), line);
  return std::filesystem::exists(std::filesystem::symlink_status(types)) &&
         !trim(line).ends_with("written by noughts export.");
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
  if (settings.name && format != ExportFormat::kHeader && format != ExportFormat::kJavaScript)
    fail("--name is for .h and .js files. Leave it out.");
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
  if (player.rules().file() != nullptr && format != ExportFormat::kJson)
    fail(
        "the network of a rules file can be written only as .json. The other formats are for k in "
        "a row and Othello.");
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

std::string types_path(const std::string& path) {
  const std::string extension = file_extension(path);
  if (extension != ".js" && extension != ".mjs") return "";
  return std::filesystem::path(path).replace_extension(extension == ".js" ? ".d.ts" : ".d.mts");
}

void export_to_file(Player& player, const std::string& path, const ExportSettings& settings) {
  const ExportFormat format = checked_format(path, settings);
  OutputFile file(path, '.' + kExportFormatNames.of(format));
  file.write(export_bytes(player, format, settings));
  const ExportedPlayer parts = exported(player, settings);
  if (const std::string beside = types_path(path); !beside.empty() && parts.searches) {
    if (is_somebody_elses(beside)) {
      settings.notes(
          fmt::format("{} was not written by noughts, so it is left as it is.", printable(beside)));
    } else {
      file.sync();
      write_file(beside, typescript_types(parts, settings.name.value_or(kUsualName)), ".ts");
      settings.notes(fmt::format("its types for TypeScript are in {}", printable(beside)));
    }
  }
  file.commit();
}

}  // namespace noughts
