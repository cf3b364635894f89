#include "search/k_in_a_row_solver.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "infer/load_player.hpp"
#include "tests/game_after.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

/// Plain minimax, with no pruning: the score, and how many moves best play lasts.
std::pair<int, int> plain_minimax(const KInARow& rules, Position position) {
  std::pair best{-100, 0};
  for (const Move move : Members(rules.legal_moves(position))) {
    const Position child = rules.after_move(position, move);
    std::pair found{0, 1};
    if (rules.has_line(child.opponent)) {
      found.first = (rules.cells() - child.marks()) / 2 + 1;
    } else if (!is_over(rules, child)) {
      const auto [score, moves] = plain_minimax(rules, child);
      found = {-score, moves + 1};
    }
    best = std::max(best, found);
  }
  return best;
}

void expect_plain_answers(const KInARow& rules, Solver& solver, Position position) {
  const auto [score, moves] = plain_minimax(rules, position);
  ASSERT_EQ(solver.score(position), score);
  ASSERT_EQ(moves_to_end(rules, position, score), moves);
  const std::vector<int> scores = solver.move_scores(position).value();
  const RankedMoves ranked = solver.rank_moves(position).value();
  for (const Move move : Members(rules.open_moves(position))) {
    ASSERT_EQ(has(ranked.quickest, move), scores[move] == score);
    ASSERT_EQ(has(ranked.winning, move), scores[move] > 0);
    ASSERT_EQ(has(ranked.not_losing, move), scores[move] >= 0);
  }
}

TEST(Solver, AgreesWithPlainMinimaxOnManyBoards) {
  Random random(1);
  for (const char* name : {"tictactoe", "2x2k2", "3x4k3", "4x4k4", "4x4k3g", "4x5k4g", "5x5k4",
                           "connect4", "8x8k7", "8x8k6g"}) {
    SCOPED_TRACE(name);
    const KInARow rules = KInARow::parse(name).value();
    const BitboardRules any = rules;
    KInARowSolver solver(rules);
    for (int compared = 0; compared < 40;) {
      for (Game game(any); !game.outcome();
           game.play(random_move(rules.open_moves(game.position()), random))) {
        if (rules.cells() - game.record().length() > 7) continue;
        expect_plain_answers(rules, solver, game.position());
        ++compared;
      }
    }
  }
}

TEST(Solver, GivesUpWhenItsBudgetIsSpentAndStillWorksAfterwards) {
  KInARowSolver solver(KInARow(4, 4, 4, false));
  EXPECT_EQ(solver.score({}, {.positions = 1000}), std::nullopt);
  EXPECT_EQ(solver.score({}), 0);
}

TEST(Minimax, SeesOnlyAsFarAsItsDepth) {
  const KInARow rules;
  const Game must_block = game_after(rules, "6,0,7", 0);
  EXPECT_EQ(load_player("minimax:1")->evaluate(must_block).move, 1);
  EXPECT_EQ(load_player("minimax:2")->evaluate(must_block).move, 8);
  const Game fork_ahead = game_after(rules, "0", 0);  // Any reply but 4 loses in six.
  EXPECT_EQ(load_player("minimax:5")->evaluate(fork_ahead).move, 1);
  EXPECT_EQ(load_player("minimax:6")->evaluate(fork_ahead).move, 4);
}

}  // namespace
}  // namespace noughts
