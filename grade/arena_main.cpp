// noughts arena: its options, and what it prints.

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "grade/arena_report.hpp"
#include "infer/load_player.hpp"
#include "infer/player_flags.hpp"
#include "infer/player_spec.hpp"
#include "records/record_writer.hpp"
#include "support/limits.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kDefaultGames = 1000;

struct ArenaOptions {
  std::vector<std::string> names;
  std::optional<std::uint64_t> games;
  /// At most one of these two is set.
  std::string openings_file;
  int opening_moves = 0;
  int first_cell = 0;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  int threads = 1;
  std::string records;
  bool elo = false;
  bool json = false;
  PlayerOptions players;
};

void set_openings(ArenaOptions& options, const std::string& text) {
  if (text.empty()) fail("give a file of openings, or a number of random moves.");
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(text, ignored) && !std::filesystem::is_directory(text, ignored);
  if (is_file || !parse_number(text)) {
    options.openings_file = text;
  } else {
    options.opening_moves = static_cast<int>(parse_count(text, 0, kMaxCells - 1));
  }
}

void check_options(const ArenaOptions& options) {
  if (options.names.size() < 2)
    fail("an arena needs at least two players, as in 'noughts arena heuristic random'.");
  if (options.games && !options.openings_file.empty()) {
    fail(
        "a file of openings sets the number of games, because each opening is played once from "
        "each side. Leave --games out.");
  }
  std::vector<std::string> inputs{options.openings_file};
  for (const std::string& name : options.names) inputs.push_back(PlayerSpec::base_of(name));
  if (std::ranges::count(inputs, "-") > 1)
    fail("standard input can be read only once. Put all but one of the inputs in files.");
  require_distinct_files(inputs, {options.records});
}

Tournament make_tournament(const ArenaOptions& options, const Rules& rules, Console& console) {
  Tournament tournament{.games = options.games.value_or(kDefaultGames),
                        .seed = console.seed(options.seed),
                        .explore = options.explore,
                        .progress = console.progress()};
  if (options.openings_file.empty()) {
    tournament.openings = Openings::random(rules, options.opening_moves, tournament.seed);
  } else {
    tournament.openings = Openings::from_file(rules, options.openings_file, options.first_cell);
    tournament.games = tournament.openings.listed();
  }
  return tournament;
}

void note_doubts(const std::vector<Pairing>& pairings, double explore, const Notes& notes) {
  std::uint64_t unproved = 0;
  bool repeats = false;
  for (const Pairing& pairing : pairings) {
    for (const MatchResult& match : pairing.matches) {
      unproved += match.unproved;
      repeats = repeats || (!match.varied() && match.counts.games() > 1);
    }
  }
  if (repeats && explore == 0)
    notes("two fixed players repeat one game. Use --openings 4 or --explore 0.05 to vary it.");
  if (unproved > 0)
    notes(count_of(unproved, "move") + " of minimax ran into --time-limit, not proved.");
}

Status run_arena(const ArenaOptions& options, Console& console) {
  check_options(options);
  std::optional<OutputFile> records;
  if (!options.records.empty()) records.emplace(options.records);
  Entrants entrants = load_entrants(options.names, options.players);
  const Rules& rules = entrants.rules;
  const Tournament tournament = make_tournament(options, rules, console);

  ArenaReport report;
  std::vector<std::unique_ptr<Player>> players;
  std::vector<std::string> arguments;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < entrants.all.size(); ++i) {
    Entrant& entrant = entrants.all[i];
    if (!entrant.player) {
      report.failures.emplace_back(entrant.name, entrant.error);
      continue;
    }
    note_if_slow(*entrant.player, 2 * tournament.games * (entrants.all.size() - 1),
                 console.notes());
    players.push_back(std::move(entrant.player));
    arguments.push_back(options.names[i]);
    names.push_back(entrant.name);
  }
  std::vector<PlayerCopies> copies =
      load_copies(players, arguments, options.players, options.threads, console.notes());
  std::function<void(const GameRecord&)> save;
  if (records) {
    save = [&](const GameRecord& game) {
      std::string line;
      append_record(line, rules, game, RecordFormat::kGames);
      records->write(line);
    };
  }
  report.add(names, play_tournament(copies, tournament, save));

  if (!report.pairings.empty()) {
    if (records) records->commit();
    if (options.elo) report.ratings = rate_players(report.names.size(), report.pairings);
  }
  note_doubts(report.pairings, options.explore, console.notes());
  console.verdict(options.json ? arena_json(report) : arena_text(report),
                  is_standard_output(options.records));
  for (const auto& failure : report.failures) console.say(failure.second);
  return report.failures.empty() ? kDone : kTrouble;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  ArenaOptions options;
  Command command("arena", "Let every pair of players play each other, from both sides.",
                  "noughts arena model.pt heuristic minimax:2 --openings 2 --elo");
  command.arguments("PLAYER", options.names, kPlayerHelp);
  command.count("--games", options.games, 1, limits::kCount,
                fmt::format("For each pair and side (default: {})", kDefaultGames));
  command.option(
      "--openings", "FILE|MOVES", [&](const std::string& text) { set_openings(options, text); },
      "Start from these move lists, one per line, or after this many random moves");
  add_first_cell_flag(command, options.first_cell);
  add_explore_flag(command, options.explore);
  command.seed(options.seed);
  command.count("--threads", options.threads, 1, limits::kThreads,
                "Each has its own copy of every player; the games stay the same");
  command.flag("--elo", options.elo, "Rate the players, with 95% intervals");
  command.file("--records", options.records, "Save the games, for train");
  command.flag("--json", options.json,
               "Print a line of JSON for each pair and side, and each rating");
  add_player_flags(command, options.players);
  command.common({"--rules", "--games", "--openings", "--elo", "--seed"});
  return command.run(argc, argv, [&](Console& console) { return run_arena(options, console); });
}
