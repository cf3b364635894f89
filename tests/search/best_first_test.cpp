#include <gtest/gtest.h>

#include "search/best_first.hpp"
#include "search/solver.hpp"

namespace noughts {
namespace {

/// With scores that mean nothing.
template <GameRules G>
SearchResult best_first_with_noise(const G& rules, const Game& game, std::uint64_t nodes) {
  BestFirst<G> search(rules, game.position_in<G>(), game.side(), nodes);
  while (search.grow()) {
    std::vector<int> scores;
    for (const auto& next : search.unjudged())
      scores.push_back(static_cast<int>(rules.key(next.position).hash() % 200) - 100);
    search.take_scores(scores);
  }
  return search.result();
}

template <GameRules G>
void expect_the_solvers_results(const G& rules, std::size_t last_moves) {
  const Rules any(rules);
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  Random random(1);
  for (int count = 0; count < 20; ++count) {
    Game whole(rules);
    while (!whole.outcome()) whole.play(whole.random_move(random));
    const std::span<const Move> moves = whole.record().moves();
    const Game game(any, moves.first(moves.size() - std::min(moves.size() - 2, last_moves)));
    const SearchResult result = best_first_with_noise(rules, game, 1'000'000);
    const std::vector<int> exact = solver->move_scores(game.position()).value();
    const int best = solver->score(game.position()).value();
    ASSERT_TRUE(result.is_exact);
    const int most = counts_margin(rules) ? kMaxCells : 1;
    ASSERT_EQ(std::clamp(exact[result.move], -most, most), std::clamp(best, -most, most));
  }
}

TEST(BestFirst, WithEnoughNodesItFindsTheSolversResult) {
  expect_the_solvers_results(KInARow(3, 3, 3, false), 6);
  expect_the_solvers_results(Othello(4), 6);
}

TEST(BestFirst, ItKeepsItsCountOfNodes) {
  const Rules rules = Rules::parse("gomoku");
  const SearchResult result = best_first_with_noise(*rules.file(), Game(rules), 2000);
  EXPECT_LE(result.nodes, 2000);
  EXPECT_GT(result.nodes, 2000 - 225);
  EXPECT_FALSE(result.is_exact);
}

}  // namespace
}  // namespace noughts
