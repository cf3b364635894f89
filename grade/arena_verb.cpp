#include "grade/arena_verb.hpp"

#include <algorithm>
#include <filesystem>

#include "infer/player_options.hpp"
#include "records/record_writer.hpp"
#include "support/limits.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kDefaultGames = 1000;

void set_openings(ArenaRequest& request, const std::string& text) {
  if (text.empty()) fail("give a file of openings, or a number of random moves.");
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(text, ignored) && !std::filesystem::is_directory(text, ignored);
  if (is_file || !parse_number(text)) {
    request.openings_file = text;
  } else {
    request.opening_moves = static_cast<int>(parse_count(text, 0, kLongestGame - 1));
  }
}

void check_arena_request(const ArenaRequest& request) {
  if (request.names.size() < 2)
    fail("an arena needs at least two players, as in 'noughts arena heuristic random'.");
  if (request.games && !request.openings_file.empty()) {
    fail(
        "a file of openings sets the number of games, because each opening is played once from "
        "each side. Leave --games out.");
  }
  std::vector<std::string> inputs{request.openings_file};
  for (const std::string& name : request.names) inputs.push_back(PlayerSpec::base_of(name));
  if (std::ranges::count(inputs, "-") > 1)
    fail("standard input can be read only once. Put all but one of the inputs in files.");
  require_distinct_files(inputs, {request.records});
}

Entrants entrants_of(const ArenaRequest& request) {
  PlayerOptions options = request.players;
  if (!options.rules && !request.loaded.empty())
    options.rules = request.loaded.begin()->second.rules;
  std::vector<std::string> names;
  for (std::size_t place = 0; place < request.names.size(); ++place) {
    if (!request.loaded.contains(place)) names.push_back(request.names[place]);
  }
  Entrants entrants = load_entrants(names, options);
  for (const auto& [place, source] : request.loaded) {
    const std::string& name = request.names[place];
    if (source.rules != entrants.rules)
      fail("{} plays {}, and the arena is for {}. Use players of one game.", printable(name),
           source.rules.name(), entrants.rules.name());
    entrants.all.insert(entrants.all.begin() + static_cast<std::ptrdiff_t>(place),
                        {name, source.make_again(), "", source});
  }
  return entrants;
}

Tournament make_tournament(const ArenaRequest& request, const Rules& rules,
                           const Listener& listener) {
  Tournament tournament{.games = request.games.value_or(kDefaultGames),
                        .seed = listener.seed(request.seed),
                        .explore = request.explore,
                        .progress = listener.progress};
  if (request.openings_file.empty()) {
    tournament.openings = Openings::random(rules, request.opening_moves, tournament.seed);
  } else {
    tournament.openings = Openings::from_file(rules, request.openings_file, request.first_cell);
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

}  // namespace

void add_arena_options(OptionTable& table, ArenaRequest& request) {
  table.count("games", request.games, 1, limits::kCount,
              fmt::format("For each pair and side (default: {})", kDefaultGames));
  table.add(
      "openings", "FILE|MOVES", [&](const std::string& text) { set_openings(request, text); },
      "Start from these move lists, one per line, or after this many random moves");
  add_first_cell_option(table, request.first_cell);
  add_explore_option(table, request.explore);
  table.seed(request.seed);
  table.count("threads", request.threads, 1, limits::kThreads,
              "Each has its own copy of every player; the games stay the same");
  table.flag("elo", request.elo, "Rate the players, with 95% intervals");
  table.file("records", request.records, "Save the games, for train");
  add_player_options(table, request.players);
}

ArenaReport run_arena(const ArenaRequest& request, const Listener& listener) {
  check_arena_request(request);
  std::optional<OutputFile> records;
  if (!request.records.empty()) records.emplace(request.records, ".csv");
  Entrants entrants = entrants_of(request);
  const Rules& rules = entrants.rules;
  const Tournament tournament = make_tournament(request, rules, listener);

  ArenaReport report;
  std::vector<std::string> names;
  for (const Entrant& entrant : entrants.all) {
    if (entrant.player) {
      note_if_slow(*entrant.player, 2 * tournament.games * (entrants.all.size() - 1),
                   listener.notes);
      names.push_back(entrant.name);
    } else {
      report.failures.emplace_back(entrant.name, entrant.error);
    }
  }
  std::erase_if(entrants.all, [](const Entrant& entrant) { return !entrant.player; });
  std::vector<PlayerCopies> copies = make_copies(entrants.all, request.threads, listener.notes);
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
    if (request.elo) report.ratings = rate_players(report.names.size(), report.pairings);
  }
  note_doubts(report.pairings, request.explore, listener.notes);
  return report;
}

}  // namespace noughts
