#include <algorithm>
#include <tuple>

#include "datagen/generator.hpp"
#include "tests/random_value_network.hpp"
#include "tests/scratch.hpp"
#include "train/playout/playouts.hpp"

namespace noughts {
namespace {

std::vector<float> targets_of(const std::vector<PlayoutStep>& steps, float result) {
  std::vector<ValueExample> examples;
  append_lambda_returns(steps, result, 0.7F, 0.9F, examples);
  std::vector<float> targets(examples.size());
  std::ranges::transform(examples, targets.rbegin(), &ValueExample::target);
  return targets;
}

TEST(LambdaReturns, MatchValuesWorkedOutByHand) {
  const std::vector<PlayoutStep> steps{{.best_value = 0.1F},
                                       {.best_value = 0.4F, .was_best = false},
                                       {.best_value = -0.5F},
                                       {.best_value = 1}};
  EXPECT_THAT(targets_of(steps, -1),
              testing::Pointwise(testing::FloatNear(1e-6),
                                 {-0.1998,  // 0.9 * (0.3 * 0.1 + 0.7 * -0.36)
                                  0.36,     // 0.9 * 0.4, cut at the random move
                                  -0.702,   // 0.9 * (0.3 * -0.5 + 0.7 * -0.9)
                                  0.9}));   // 0.9 * (0.3 * 1 + 0.7 * 1), the winning move
}

TEST(LambdaReturns, KeepTheirSignWhereTheSameSideMovesAgain) {
  const std::vector<PlayoutStep> steps{{.best_value = 0, .child = {.same_mover = true}},
                                       {.best_value = 1}};
  EXPECT_NEAR(targets_of(steps, -1)[0], 0.9 * 0.7 * 0.9, 1e-6);
}

StartPositions starts_of(const Rules& rules) {
  StartPositions starts(rules, 50, 1);
  for (int i = 0; i < 500; ++i) starts.add(random_game(rules, 1, i));
  return starts;
}

TEST(StartPositions, EachMoveNumberIsEquallyLikely) {
  const StartPositions starts = starts_of(Rules());
  std::array<int, 9> counts{};
  Random random(1);
  for (int i = 0; i < 9000; ++i) ++counts.at(starts.draw(random).marks());
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
}

TEST(Playouts, AreTheSameOnAnyNumberOfThreadsAndValueAWinningMoveAsAWin) {
  const Rules rules = Rules::parse("connect4");
  const ValueNetwork network = random_value_network(rules, {16, 16});
  const StartPositions starts = starts_of(rules);
  const std::vector<ValueExample> one = play_out(network, starts, {kPlayout}, 1, 5000, 1);
  const std::vector<ValueExample> three = play_out(network, starts, {kPlayout}, 1, 5000, 3);
  ASSERT_GE(one.size(), 5000);
  ASSERT_EQ(one.size(), three.size());
  int wins = 0;
  for (std::size_t i = 0; i < one.size(); ++i) {
    ASSERT_EQ(std::tie(one[i].position, one[i].target),
              std::tie(three[i].position, three[i].target));
    if (rules.winning_moves(one[i].position) == 0) continue;
    ASSERT_FLOAT_EQ(one[i].target, 0.99F);
    ++wins;
  }
  EXPECT_GT(wins, 100);
}

TEST(Playouts, APassAndALosingLastMoveGetTheRightSign) {
  // Where neither side has a choice, the result is forced, whatever the network thinks.
  const Rules rules = Othello(4);
  Settings settings{kPlayout};
  settings.lambda = settings.discount = 1;
  int passes = 0;
  int losing_last_moves = 0;
  for (const auto& [start, target] :
       play_out(random_value_network(rules, {16, 16}), starts_of(rules), settings, 1, 5000, 1)) {
    Turn turn{start, Side::kFirst};
    int moves = 0;
    bool passed = false;
    for (MoveSet legal = 0; size_of(legal = rules.legal_moves(turn.position)) == 1; ++moves) {
      passed = passed || rules.play(turn.position, lowest(legal)).same_mover;
      turn = next_turn(rules, turn, lowest(legal));
    }
    if (!is_over(rules, turn.position)) continue;
    const int lead = size_of(turn.marks_of(Side::kFirst)) - size_of(turn.marks_of(Side::kSecond));
    ASSERT_EQ(target <=> 0, lead <=> 0);
    passes += passed && lead != 0 ? 1 : 0;
    losing_last_moves += moves == 1 && lead < 0 ? 1 : 0;
  }
  EXPECT_GT(passes, 20);
  EXPECT_GT(losing_last_moves, 20);
}

TEST(Collapse, IsALayerThatIgnoresTheBoardAndNotMerelyEqualValues) {
  for (const char* name : {"tictactoe", "connect4", "othello4", "othello"}) {
    SCOPED_TRACE(name);
    ValueNetwork network = random_value_network(Rules::parse(name), {16, 16});
    EXPECT_FALSE(has_collapsed(network));
    std::ranges::fill(network.layers[2].weights, 0);  // Right, where every game is drawn.
    EXPECT_FALSE(has_collapsed(network));
    std::ranges::fill(network.layers[1].biases, -(1 << 24));  // No second unit ever fires.
    network.layers[2].biases[0] = 5000;
    EXPECT_TRUE(has_collapsed(network));
  }
}

}  // namespace
}  // namespace noughts
