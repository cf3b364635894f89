// noughts grade: its options, and what it prints.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "grade/arena.hpp"
#include "grade/grade_json.hpp"
#include "grade/grade_report.hpp"
#include "infer/load_player.hpp"
#include "infer/player_flags.hpp"
#include "records/reading_flags.hpp"
#include "records/record_reader.hpp"
#include "support/limits.hpp"

namespace noughts {
namespace {

enum class Requirement { kNeverLoses, kPerfect };
inline constexpr Names<Requirement, 2> kRequirementNames{{"never-loses", "perfect"}};

struct GradeOptions {
  std::vector<std::string> names;
  std::optional<Requirement> require;
  double explore = 0;
  std::size_t worst = 0;
  int repeat = 1;
  std::vector<std::string> positions;
  ReadingOptions reading;
  std::optional<std::size_t> sample;
  std::uint64_t games = 1000;
  std::optional<std::uint64_t> seed;
  std::optional<int> first_cell;
  bool json = false;
  bool csv = false;
  PlayerOptions players;
};

TestSet make_test_set(const GradeOptions& options, const Rules& rules, std::uint64_t seed,
                      Console& console) {
  if (!options.positions.empty()) {
    ReadingOptions reading = options.reading;
    reading.first_cell = options.first_cell;
    return TestSet::from_files(rules, options.positions, reading, console.notes(),
                               console.progress());
  }
  return TestSet::usual(rules, options.sample, seed, console.progress());
}

/// Says what is amiss with a grade, and returns the status that it earns.
Status judge(const Grade& grade, const Rules& rules, const GradeOptions& options,
             Console& console) {
  const std::optional<Requirement> require = options.require;
  const std::string name = printable(grade.player);
  if (grade.unproved > 0) {
    console.notes()(fmt::format("{} ran into --time-limit in {}, so those moves are not proved.",
                                name, count_of(grade.unproved, "position")));
  }
  const bool unsure = grade.inconsistent && options.repeat == 1;
  if (unsure) {
    console.say(inconsistency_text(grade.player, rules, *grade.inconsistent, "its grade") +
                " --repeat 10 grades ten answers to each board.");
  }
  if (!grade.error.empty()) {
    console.say(grade.error);
    return kTrouble;
  }
  const bool met = require == Requirement::kPerfect ? grade.perfect : grade.never_loses();
  if (!require || (met && !unsure)) return kDone;
  console.say(fmt::format("{} does not meet --require {}{}.", name, kRequirementNames.of(*require),
                          met ? " without --repeat, since a sample cannot prove it" : ""));
  return kAnswerIsNo;
}

/// One player's failure costs the others nothing. Each is let go once it is graded, and any process
/// of its with it.
Grade grade_entrant(Entrant entrant, const TestSet& test_set, const GradeSettings& settings) {
  try {
    if (entrant.player) return grade(*entrant.player, test_set, settings);
  } catch (const Error& error) {
    entrant.error = error.what();
  }
  return {.player = entrant.name, .error = entrant.error};
}

Status run_grade(const GradeOptions& options, Console& console) {
  if (options.reading.columns && options.positions.empty())
    fail("--columns describes a file of positions. Name the file with --positions.");
  PlayerOptions loading = options.players;
  if (!loading.rules) loading.rules = rules_of_files(options.positions);
  auto [rules, entrants] = load_entrants(options.names, loading);
  if (options.require && !rules.is_small() &&
      (options.require == Requirement::kNeverLoses || options.positions.empty())) {
    fail(
        "{} is too large to check whole, and a sample proves nothing. Use --require perfect with "
        "--positions FILE, or read the figures from --json.",
        rules.name());
  }
  if (options.require && options.sample)
    fail("a sample proves nothing. Leave --sample out to use --require.");
  bool any_loaded = false;
  for (const Entrant& entrant : entrants) {
    if (entrant.player) note_if_slow(*entrant.player, 2 * options.games, console.notes());
    any_loaded = any_loaded || entrant.player;
  }
  const GradeSettings settings{options.explore, options.games,
                               rules.is_small() && !options.sample ? 0 : console.seed(options.seed),
                               console.progress(), options.repeat};
  const TestSet test_set =
      any_loaded ? make_test_set(options, rules, settings.seed, console) : TestSet{rules};

  if (test_set.labelled && options.require == Requirement::kPerfect) {
    fail(
        "--require perfect asks for the quickest moves, which a file of best moves does not give. "
        "Read keeps_result from --json instead.");
  }

  std::vector<Grade> grades;
  grades.reserve(entrants.size());
  for (Entrant& entrant : entrants) {
    console.progress()(static_cast<double>(grades.size()) / static_cast<double>(entrants.size()),
                       "grading " + printable(entrant.name));
    grades.push_back(grade_entrant(std::move(entrant), test_set, settings));
  }

  const ReportStyle style{options.first_cell.value_or(0), options.worst, console.colour()};
  std::string text;
  if (options.json) {
    for (const Grade& grade : grades) text += json_line(grade_json(grade, test_set, style));
  } else {
    text = options.csv ? grades_csv(grades, test_set, style) : grades_text(grades, test_set, style);
  }
  console.verdict(text);

  Status status = kDone;
  for (const Grade& grade : grades)
    status = std::max(status, judge(grade, rules, options, console));
  return status;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  GradeOptions options;
  Command command(
      "grade", "Measure players against perfect play: in every position, where the game is small.",
      "noughts grade model.pt heuristic 'cmd:python3 bot.py'\nnoughts grade model.pt --require "
      "perfect");
  command.arguments("PLAYER", options.names, kPlayerHelp);
  command.choice("--require", options.require, kRequirementNames,
                 "Exit with status 1 unless every player meets it");
  command.count("--repeat", options.repeat, 1, kMostRepeats,
                "Ask a bot each board this often, and hold every answer to the standard");
  add_explore_flag(command, options.explore);
  command.count("--worst", options.worst, 0, limits::kListedPositions,
                "List this many of each player's worst positions");
  command.count("--first-cell", options.first_cell, 0, 1,
                "Count the moves read and printed from 0 or from 1");
  command.flag("--json", options.json, "Print a line of JSON per player");
  command.flag("--csv", options.csv, "Print a row of CSV per player");
  command.exclude("--json", "--csv");
  command.exclude("--worst", "--csv");
  add_player_flags(command, options.players);

  command.section("Boards too large to check whole");
  command.files(
      "--positions", options.positions,
      "Grade on these, one move list or board per line, or an .obf file; may be repeated");
  add_columns_option(command, options.reading, "moves,score (the default) or moves,best");
  command.count("--sample", options.sample, 1, limits::kListedPositions,
                fmt::format("Otherwise, how many positions to draw (default: {})", kDefaultSample));
  command.exclude("--positions", "--sample");
  command.count("--games", options.games, 1, limits::kCount,
                "Games against random, from each side");
  command.seed(options.seed);
  command.common({"--rules", "--require", "--worst", "--json", "--csv"});
  return command.run(argc, argv, [&](Console& console) { return run_grade(options, console); });
}
