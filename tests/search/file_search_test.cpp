#include <gtest/gtest.h>

#include "search/alpha_beta.hpp"
#include "search/skill.hpp"

namespace noughts {
namespace {

using FilePosition = RulesFile::Position;

/// Scores that mean nothing, from -3 to 3, so that many moves tie.
class FileNoise final : public Evaluator<FilePosition> {
 public:
  int score(const FilePosition& position) override {
    return static_cast<int>(RulesFile::key(position).high % 7) - 3;
  }
};

/// For the side that makes `move`. It stops after `depth` moves or `turns` whole turns.
int minimax_of(const RulesFile& rules, const FilePosition& position, Move move, int depth,
               int turns) {
  const auto child = rules.play(position, move);
  turns -= child.same_mover ? 0 : 1;
  if (child.position.outcome)
    return child.for_parent(RulesFile::margin(child.position) *
                            (kProvedScore + 1 + kLongestGame - child.position.moves_made));
  if (depth == 1 || turns == 0) return child.for_parent(FileNoise().score(child.position));
  int best = -2 * kProvedScore;
  for (const Move next : rules.moves_from(child.position))
    best = std::max(best, minimax_of(rules, child.position, next, depth - 1, turns));
  return child.for_parent(best);
}

/// Holds a search to plain minimax in the last positions of some random games.
void expect_minimax(const char* name, const SearchLimits& limits, int last_moves) {
  const Rules rules = Rules::load(fmt::format("{}/rules/{}.c", NOUGHTS_SOURCE, name));
  FileNoise noise;
  const auto search = AlphaBeta::make(*rules.file(), noise);
  Random random(1);
  for (int count = 0; count < 2; ++count) {
    Game whole(rules);
    while (!whole.outcome()) whole.play(whole.random_move(random));
    for (int left = 1; left <= std::min(last_moves, whole.record().length()); ++left) {
      const Game game(rules, whole.record().moves().first(whole.record().length() - left));
      std::vector<int> expected;
      for (const Move move : game.legal_moves())
        expected.push_back(minimax_of(*rules.file(), game.position_in<RulesFile>(), move,
                                      limits.depth, limits.turns.value_or(kLongestGame)));
      const SearchResult result = search->search(game, limits, true);
      const auto best = std::ranges::max_element(expected);
      ASSERT_EQ(result.move, game.nth_move(best - expected.begin())) << name << ' ' << left;
      if (std::abs(*best) < kProvedScore) {  // A proof ends the search early.
        ASSERT_EQ(result.scores, expected) << name << ' ' << left;
      }
    }
  }
}

TEST(SearchOfARulesFile, AtAFixedDepthItIsPlainMinimaxOverMoves) {
  for (const char* name : {"amazons", "pentago", "squava", "othello"})
    expect_minimax(name, {.depth = 3}, 12);
}

TEST(SearchOfARulesFile, ASkillCountsWholeTurns) {
  EXPECT_EQ(effort_limits(Rules::load(NOUGHTS_SOURCE "/rules/amazons.c"), 1).turns, 2);
  expect_minimax("amazons", {.turns = 2}, 20);
}

}  // namespace

}  // namespace noughts
