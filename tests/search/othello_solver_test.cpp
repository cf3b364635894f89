#include <cstdlib>

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "records/record_reader.hpp"
#include "search/endgame.hpp"
#include "search/solver.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

int plain_margin(const BitboardRules& rules, Position position) {
  if (is_over(rules, position)) return rules.margin(position);
  int best = -kMaxCells;
  for (const Move move : Members(rules.legal_moves(position))) {
    const Child child = rules.play(position, move);
    best = std::max(best, child.for_parent(plain_margin(rules, child.position)));
  }
  return best;
}

/// A position of each of some random games, with so many cells free.
std::vector<Position> endings(const BitboardRules& rules, int free) {
  std::vector<Position> positions;
  for (Random random(1); positions.size() < 25;) {
    for (Game game(rules); !game.outcome(); game.play(game.random_move(random))) {
      if (rules.cells() - game.position().marks() == free) positions.push_back(game.position());
    }
  }
  return positions;
}

class Blind final : public Evaluator<Position> {
 public:
  int score(const Position& /*position*/) override { return 0; }
};

TEST(OthelloSolver, WhiteWinsTheSmallestBoardByTen) {
  const BitboardRules rules = Othello(4);
  EXPECT_EQ(Solver::make(rules)->score(rules.start()), -10);
}

TEST(OthelloSolver, ItAndTheSearchAgreeWithPlainMinimax) {
  for (const BitboardRules rules : {Othello(4), Othello(6), Othello(8)}) {
    const std::unique_ptr<Solver> solver = Solver::make(rules);
    Blind blind;
    const std::unique_ptr<AlphaBeta> search = AlphaBeta::make(rules, blind);
    for (const int free : {1, 2, 5, 8}) {
      for (const Position position : endings(rules, free)) {
        std::vector<int> expected(rules.moves());
        for (const Move move : Members(rules.legal_moves(position))) {
          const Child child = rules.play(position, move);
          expected[move] = child.for_parent(plain_margin(rules, child.position));
        }
        const RankedMoves ranked = RankedMoves::of(rules.legal_moves(position), expected);
        ASSERT_EQ(solver->move_scores(position), expected);
        ASSERT_EQ(solver->scores_at_depth(position, free), expected);
        ASSERT_EQ(solver->best_move(position), std::pair(lowest(ranked.quickest), ranked.score));
        ASSERT_EQ(search->search(Game(rules, {position, Side::kFirst}), {}).move,
                  lowest(ranked.quickest));
      }
    }
  }
}

TEST(ExactEndings, ACountOfNodesHandsOverAndADepthDoesNot) {
  const BitboardRules rules = Othello();
  Blind blind;
  const auto plain = AlphaBeta::make(rules, blind);
  const auto search = with_exact_endings(rules, AlphaBeta::make(rules, blind));
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  for (const Position position : endings(rules, 10)) {
    const SearchResult result = search->search(Game(rules, {position, Side::kFirst}),
                                               {.nodes = 200'000, .selective = true});
    ASSERT_EQ(result.move, solver->best_move(position).value().first);
    ASSERT_EQ(result.nodes, solver->visited());
    ASSERT_EQ(search->search(Game(rules, {position, Side::kFirst}), {.depth = 10}).nodes,
              plain->search(Game(rules, {position, Side::kFirst}), {.depth = 10}).nodes);
    ASSERT_LE(
        search->search(Game(rules, {position, Side::kFirst}), {.nodes = 9000, .selective = true})
            .nodes,
        9000);
  }
}

TEST(OthelloSolver, GivesEveryPublishedScoreOfTheFirst34FForumPositions) {
  const char* const folder = std::getenv("NOUGHTS_REFERENCE_DATA");
  if (folder == nullptr) GTEST_SKIP() << "NOUGHTS_REFERENCE_DATA is not set";
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "this takes many minutes under the sanitizers, and the plain build runs it";
#endif
  const BitboardRules rules = Othello();
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  int count = 0;
  for (const char* name : {"fforum-1-19", "fforum-20-39"}) {
    RecordReader reader(fmt::format("{}/othello/{}.obf", folder, name), rules, {.to_grade = true},
                        [](const std::string&) {});
    for (Record record; count < 34 && reader.next(record); ++count) {
      // The file has one wrong score: G1:-30 in its 31st position. GRhino, which solves that ending
      // too, plays it out to 16-48.
      if (count + 1 == 31) {
        EXPECT_EQ(std::exchange(record.margins.at(6), 16 - 48), -30);
      }
      EXPECT_EQ(solver->move_scores(record.position.board.position), record.margins)
          << reader.place();
    }
  }
  EXPECT_EQ(count, 34);
}

}  // namespace
}  // namespace noughts
