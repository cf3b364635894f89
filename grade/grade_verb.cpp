#include "grade/grade_verb.hpp"

#include "grade/arena.hpp"
#include "infer/player_options.hpp"
#include "records/record_source.hpp"
#include "support/limits.hpp"

namespace noughts {
namespace {

constexpr Names<Requirement, 2> kRequirementNames{{"never-loses", "perfect"}};

TestSet make_test_set(const GradeRequest& request, const Rules& rules, std::uint64_t seed,
                      const Listener& listener) {
  if (request.positions.empty())
    return TestSet::usual(rules, request.sample, seed, listener.progress);
  TestSet listed(rules,
                 SolvedBoards::from_files(rules.bitboards("--positions"), request.positions,
                                          request.reading, listener.notes, listener.progress));
  if (listed.boards.labelled && request.require == Requirement::kPerfect) {
    fail(
        "--require perfect asks for the quickest moves, which a file of best moves does not give. "
        "Read keeps_result from --json instead.");
  }
  return listed;
}

void require_provable(const GradeRequest& request, const Rules& rules) {
  if (!request.require) return;
  if (rules.file() == nullptr && !rules.is_small() &&
      (request.require == Requirement::kNeverLoses || request.positions.empty())) {
    fail(
        "{} is too large to check whole, and a sample proves nothing. Use --require perfect with "
        "--positions FILE, or read the figures from --json.",
        rules.name());
  }
  if (request.sample) fail("a sample proves nothing. Leave --sample out to use --require.");
}

/// Each is let go once it is graded, and any process of its with it.
Grade grade_entrant(Entrant entrant, const TestSet& test_set, const GradeSettings& settings) {
  try {
    if (entrant.player) return grade(*entrant.player, test_set, settings);
  } catch (const RulesFault&) {
    throw;
  } catch (const Error& error) {
    entrant.error = error.what();
  }
  return {.player = entrant.name, .error = entrant.error};
}

/// Notes what limits a grade, and returns why it does not meet the requirement, if it does not.
std::optional<std::string> judge(const Grade& grade, const GradeRequest& request,
                                 const Notes& notes) {
  const std::string name = printable(grade.player);
  if (grade.unproved > 0) {
    notes(fmt::format("{} ran into --time-limit in {}, so those moves are not proved.", name,
                      count_of(grade.unproved, "position")));
  }
  const bool unsure = grade.inconsistent && request.settings.repeat == 1;
  if (unsure) {
    notes(inconsistency_text(grade.player, *grade.inconsistent, "its grade") +
          " --repeat 10 grades ten answers to each board.");
  }
  const bool met = request.require == Requirement::kPerfect ? grade.perfect : grade.never_loses();
  if (!request.require || !grade.error.empty() || (met && !unsure)) return std::nullopt;
  return fmt::format("{} does not meet --require {}{}.", name,
                     kRequirementNames.of(*request.require),
                     met ? " without --repeat, since a sample cannot prove it" : "");
}

}  // namespace

void add_grade_options(OptionTable& table, GradeRequest& request) {
  table.choice("require", request.require, kRequirementNames, "Fail unless every player meets it");
  table.count("repeat", request.settings.repeat, 1, kMostRepeats,
              "Ask a bot each board this often, and hold every answer to the standard");
  add_explore_option(table, request.settings.explore);
  table.count("worst", request.worst, 0, limits::kListedPositions,
              "List this many of each player's worst positions");
  add_first_cell_option(table, request.reading.first_cell);
  if (request.player == nullptr) add_player_options(table, request.players);

  table.section("Boards too large to check whole");
  table.files("positions", request.positions,
              "Grade on these, one move list or board per line, or an .obf file; may be repeated");
  add_columns_option(table, request.reading, "moves,score or moves,best");
  table.count("sample", request.sample, 1, limits::kListedPositions,
              fmt::format("Otherwise, how many positions to draw (default: {})", kDefaultSample));
  table.exclude("positions", "sample");
  table.count("games", request.settings.games, 1, limits::kCount,
              fmt::format("Games from each side against random (default: {}) or, in a rules file, "
                          "against each mcts (default: {})",
                          kUsualGamesAgainstRandom, kUsualLadderGames));
  table.seed(request.seed);
  table.section("");
}

GradeReport run_grade(const GradeRequest& request, const Listener& listener) {
  if (request.reading.columns && request.positions.empty())
    fail("--columns describes a file of positions. Name the file with --positions.");
  PlayerOptions loading = request.players;
  if (!loading.rules)
    loading.rules = request.player != nullptr ? std::optional(request.player->rules())
                                              : rules_of_files(request.positions);
  auto [rules, entrants] = load_entrants(request.names, loading);
  require_provable(request, rules);
  bool any_loaded = request.player != nullptr;
  bool any_samples = any_loaded && request.player->samples();
  const auto games = request.settings.games.value_or(
      rules.file() != nullptr ? kUsualLadderGames : kUsualGamesAgainstRandom);
  for (const Entrant& entrant : entrants) {
    if (!entrant.player) continue;
    note_if_slow(*entrant.player, 2 * games, listener.notes);
    any_loaded = true;
    any_samples = any_samples || entrant.player->samples();
  }
  if (request.reading.first_cell == 1) std::ignore = rules.bitboards("--first-cell");

  GradeSettings settings = request.settings;
  settings.progress = listener.progress;
  // Only its test set shows whether a rules file needs any chance.
  const bool is_sampled = rules.file() == nullptr && (!rules.is_small() || request.sample);
  if (is_sampled) settings.seed = listener.seed(request.seed);
  GradeReport report{.test_set = any_loaded ? make_test_set(request, rules, settings.seed, listener)
                                            : TestSet(rules, {}),
                     .style = {request.reading.first_cell.value_or(0), request.worst}};
  const bool needs_ladder = any_loaded && report.test_set.size() == 0;
  if (needs_ladder && (request.require || request.worst > 0))
    fail("{} has more than {} positions, too many to solve for --require or --worst.", rules.name(),
         thousands(kMostExactPositions));
  if (!is_sampled && (needs_ladder || any_samples)) settings.seed = listener.seed(request.seed);

  if (request.player != nullptr)
    report.grades.push_back(grade(*request.player, report.test_set, settings));
  for (Entrant& entrant : entrants) {
    listener.progress(
        static_cast<double>(report.grades.size()) / static_cast<double>(entrants.size()),
        "grading " + printable(entrant.name));
    report.grades.push_back(grade_entrant(std::move(entrant), report.test_set, settings));
  }
  for (const Grade& graded : report.grades) {
    if (const auto unmet = judge(graded, request, listener.notes)) report.unmet.push_back(*unmet);
  }
  return report;
}

}  // namespace noughts
