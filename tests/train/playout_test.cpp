#include <algorithm>
#include <tuple>

#include <map>
#include "datagen/generator.hpp"
#include "model/patterns.hpp"
#include "tests/random_value_network.hpp"
#include "tests/scratch.hpp"
#include "train/labels/lambda_returns.hpp"
#include "train/playout/matches.hpp"
#include "train/playout/playouts.hpp"
#include "train/playout/row_table.hpp"

namespace noughts {
namespace {

std::vector<float> targets_of(const std::vector<PlayoutStep>& steps, float result) {
  return lambda_returns(steps, result, 0.7F, 0.9F);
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
  const std::vector<PlayoutStep> steps{{.best_value = 0, .same_mover = true}, {.best_value = 1}};
  EXPECT_NEAR(targets_of(steps, -1)[0], 0.9 * 0.7 * 0.9, 1e-6);
}

StartPositions starts_of(const Rules& rules) {
  StartPositions starts(50, 1);
  for (int i = 0; i < 500; ++i) starts.add(random_game(rules, 1, i));
  return starts;
}

TEST(StartPositions, EachMoveNumberIsEquallyLikely) {
  const StartPositions starts = starts_of(Rules());
  std::array<int, 9> counts{};
  Random random(1);
  for (int i = 0; i < 9000; ++i) ++counts.at(starts.draw(random).size());
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
}

/// The positions behind some examples of a small game, each with its target.
std::vector<std::pair<Position, float>> positions_of(const Rules& rules,
                                                     const std::vector<ValueExample>& examples) {
  const Patterns patterns(*rules.bitboards());

  std::map<std::vector<PickedRow>, Position> by_rows;
  for (const Turn& turn : live_turns(*rules.bitboards())) {
    std::vector<PickedRow> rows;
    patterns.append_rows(turn.position, rows);
    by_rows[rows] = turn.position;
  }
  std::vector<std::pair<Position, float>> positions;
  positions.reserve(examples.size());
  for (const ValueExample& example : examples)
    positions.emplace_back(by_rows.at(example.rows), example.target);
  return positions;
}

TEST(Playouts, AreTheSameOnAnyNumberOfThreadsAndValueAWinningMoveAsAWin) {
  const Rules rules;
  const ValueNetwork network = random_value_network(rules, {16, 16});
  const StartPositions starts = starts_of(rules);
  const Settings settings{kPlayout};
  const std::vector<ValueExample> one = play_out(network, {settings, starts, 1}, 1, 5000);
  ASSERT_GE(one.size(), 5000);
  ASSERT_TRUE(one == play_out(network, {settings, starts, 3}, 1, 5000));
  int wins = 0;
  for (const auto& [position, target] : positions_of(rules, one)) {
    if (rules.bitboards()->winning_moves(position) == 0) continue;
    ASSERT_FLOAT_EQ(target, 0.99F);
    ++wins;
  }
  EXPECT_GT(wins, 100);
}

TEST(Playouts, APassAndALosingLastMoveGetTheRightSign) {
  // Where neither side has a choice, the result is forced, whatever the network thinks.
  const Othello rules(4);
  Settings settings{kPlayout};
  settings.lambda = settings.discount = 1;
  settings.symmetry = Symmetry::kOff;
  int passes = 0;
  int losing_last_moves = 0;
  for (const auto& [start, target] :
       positions_of(rules, play_out(random_value_network(rules, {16, 16}),
                                    {settings, starts_of(rules)}, 1, 5000))) {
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

TEST(RowTable, AStepForOneRowAlsoMovesTheRowsWithItsParent) {
  IntegerLayer layer{3, 16, std::vector<std::int16_t>(48)};
  RowTable table(layer, {0, 0, 1});
  const ValueExample example{{0}};
  ASSERT_EQ(table.pick(std::array{&example}).table.size(), 16);
  table.take_step(std::vector<float>(16, -1).data(), 1);
  table.write_to(layer);
  EXPECT_GT(layer.weights[0], layer.weights[16]);
  EXPECT_GT(layer.weights[16], 0);
  EXPECT_EQ(layer.weights[32], 0);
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
