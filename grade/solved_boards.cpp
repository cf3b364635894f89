#include "grade/solved_boards.hpp"

#include <algorithm>
#include <unordered_set>

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "records/record_reader.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr Budget kBudgetInSample{.positions = 2'000'000};
constexpr Budget kBudgetInFile{.positions = 500'000'000};
/// Keeps a sample's games apart from datagen's games of the same seed.
constexpr std::uint64_t kFirstSampleStream = std::uint64_t{1} << 63;

/// What the solver manages in a moment.
int most_free_cells(const BitboardRules& rules) { return rules.gravity() ? 28 : 14; }

struct ListedPosition {
  /// "positions.txt:14"
  std::string place;
  Turn turn;
  std::optional<int> score;
  /// The moves that keep the result; none if the file does not say.
  MoveSet keeping = 0;
  /// Each move's final margin, if the file gives them all.
  std::vector<int> margins;
};

std::vector<ListedPosition> read_positions(const BitboardRules& rules,
                                           const std::vector<std::string>& paths,
                                           const ReadingOptions& options, const Notes& notes) {
  std::vector<ListedPosition> all;
  for (const std::string& path : paths) {
    RecordReader reader(path, rules, options, notes);
    for (Record record; reader.next(record);) {
      at_place(reader.place(), [&] {
        if (all.size() == limits::kListedPositions)
          fail("past the limit of {} positions.", thousands(limits::kListedPositions));
        if (is_over(rules, record.position.board.position))
          fail("the game is over, so there is no move to grade. Leave the line out.");
        if (!all.empty() && (all.front().keeping == 0) != (record.keeping == 0))
          fail("only some of the files give the best moves. Grade on one kind at a time.");
      });
      all.push_back(
          {reader.place(), record.position.board, record.score, record.keeping, record.margins});
    }
  }
  if (all.empty()) fail("the files hold no position. Give one move list per line.");
  return all;
}

/// Each further free cell about doubles the solver's time.
void warn_of_openings(const BitboardRules& rules, const std::vector<ListedPosition>& all,
                      const Notes& notes) {
  const auto is_opening = [&](const ListedPosition& listed) {
    return listed.margins.empty() &&
           rules.cells() - listed.turn.position.marks() > most_free_cells(rules) + 5;
  };
  const auto first = std::ranges::find_if(all, is_opening);
  if (first == all.end()) return;
  notes(
      fmt::format("{}, such as {}, may take the solver minutes each, or be too early to solve. "
                  "With their best moves and --columns moves,best, no solver is needed.",
                  count_of(std::ranges::count_if(all, is_opening), "opening"), first->place));
}

/// A position in which the mover cannot win at once, or nothing if the game had none late enough.
std::optional<Turn> draw_position(const BitboardRules& rules, Random& random) {
  std::vector<Turn> passed;
  for (Game game(rules); !game.outcome() && rules.winning_moves(game.position()) == 0;) {
    passed.push_back(game.turn());
    MoveSet safe = 0;
    for (const Move move : game.legal_moves()) {
      const Child child = rules.play(game.position(), move);
      if (child.same_mover || rules.winning_moves(child.position) == 0) safe |= bit(move);
    }
    game.play(safe == 0 ? game.random_move(random) : random_move(safe, random));
  }

  // Where games end before the solver can manage them, their last few positions.
  const int most_free = most_free_cells(rules);
  const auto late = std::count_if(passed.begin(), passed.end(), [&](const Turn& turn) {
    return rules.cells() - turn.position.marks() <= most_free;
  });
  const std::size_t choices =
      std::min<std::size_t>(passed.size(), std::max<std::ptrdiff_t>(late, 4));
  if (choices == 0) return std::nullopt;
  return passed[passed.size() - 1 - random.below(choices)];
}

SolvedBoard solved_position(const BitboardRules& rules, const Turn& turn,
                            const RankedMoves& ranked) {
  const MoveSet legal = rules.legal_moves(turn.position);
  if (ranked.score < 0) return {turn, legal, ranked};
  return {turn, ranked.score > 0 ? ranked.winning : ranked.not_losing, ranked};
}

}  // namespace

SolvedBoards SolvedBoards::whole_game(const BitboardRules& rules) {
  SolvedBoards boards;
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  for (const Turn& turn : live_turns(rules)) {
    boards.all.push_back(solved_position(rules, turn, solver->rank_moves(turn.position).value()));
  }
  return boards;
}

SolvedBoards SolvedBoards::sample(const BitboardRules& rules, std::size_t count, std::uint64_t seed,
                                  const Progress& progress) {
  SolvedBoards boards;
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  std::unordered_set<Turn> drawn;
  for (std::uint64_t game = 0; boards.all.size() < count; ++game) {
    if (game > 20 * (boards.all.size() + 5)) {
      if (boards.all.size() > boards.unsolved) break;  // The game has few such positions.
      fail(
          "the solver finishes too few positions of {} for a sample. Give late positions with "
          "--positions FILE, or compare players with 'noughts arena'.",
          rules.name());
    }
    Random random(seed, kFirstSampleStream + game);
    const std::optional<Turn> turn = draw_position(rules, random);
    if (!turn || !drawn.insert(*turn).second) continue;
    if (const std::optional<RankedMoves> ranked =
            solver->rank_moves(turn->position, kBudgetInSample)) {
      boards.all.push_back(solved_position(rules, *turn, *ranked));
    } else {
      ++boards.unsolved;
    }
    if (progress)
      progress(static_cast<double>(boards.all.size()) / static_cast<double>(count),
               "solving a sample");
  }
  return boards;
}

SolvedBoards SolvedBoards::from_files(const BitboardRules& rules,
                                      const std::vector<std::string>& paths, ReadingOptions options,
                                      const Notes& notes, const Progress& progress) {
  options.to_grade = true;
  const std::vector<ListedPosition> all = read_positions(rules, paths, options, notes);
  SolvedBoards boards{.labelled = all.front().keeping != 0};
  if (boards.labelled) {
    for (const ListedPosition& listed : all) boards.all.push_back({listed.turn, listed.keeping});
    return boards;
  }

  warn_of_openings(rules, all, notes);
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  for (const ListedPosition& listed : all) {
    const std::optional<RankedMoves> ranked =
        listed.margins.empty()
            ? solver->rank_moves(listed.turn.position, kBudgetInFile)
            : RankedMoves::of(rules.legal_moves(listed.turn.position), listed.margins);
    if (!ranked) {
      fail(
          "{}: the position is too early in the game to solve. Leave the line out, or list its "
          "best moves and use --columns moves,best.",
          listed.place);
    }
    if (listed.score.value_or(ranked->score) != ranked->score) {
      fail("{}: the line gives the score {}, but the solver finds {}. {}", listed.place,
           *listed.score, ranked->score,
           rules.notation().lettered ? "The line may be cut short, or lack its best move."
                                     : "Check --rules and --first-cell. If the number lists the "
                                       "best moves, use --columns moves,best.");
    }
    boards.all.push_back(solved_position(rules, listed.turn, *ranked));
    if (progress)
      progress(static_cast<double>(boards.all.size()) / static_cast<double>(all.size()),
               "solving " + listed.place);
  }
  return boards;
}

}  // namespace noughts
