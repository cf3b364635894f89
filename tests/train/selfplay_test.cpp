#include "train/tabular/selfplay.hpp"

#include "support/json.hpp"
#include "tests/game_after.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

const KInARow kTicTacToe;

Position after(const char* moves) { return game_after(kTicTacToe, moves, 0).position(); }

TEST(QLearning, OneUpdateMatchesValuesWorkedOutByHand) {
  ValueTable table(kTicTacToe, TableMethod::kQ);
  table.set_move_value(after("0,3,1"), 2, 0.2F);
  learn_from(table, game_after(kTicTacToe, "0,3,1,4,2", 0).record(), 0.5);
  EXPECT_FLOAT_EQ(table.scores(after("0,3,1,4"))[2], 0.5);  // 0 + 0.5 * (1 - 0)
  EXPECT_FLOAT_EQ(table.scores(after("0,3,1"))[4], -0.25);  // 0 + 0.5 * (-0.5 - 0)
  EXPECT_FLOAT_EQ(table.scores(after("0,3"))[1], -0.1);     // O's best reply is the block, at 0.2.
  EXPECT_FLOAT_EQ(table.scores(after("2,5"))[1], -0.1);     // The mirror image.
}

TEST(TdLearning, OneUpdateMatchesValuesWorkedOutByHand) {
  ValueTable table(kTicTacToe, TableMethod::kTd);
  learn_from(table, game_after(kTicTacToe, "0,3,1,4,2", 0).record(), 0.1);
  EXPECT_FLOAT_EQ(table.state_value(after("0,3,1")), 0.55);    // 0.5 + 0.1 * (1 - 0.5)
  EXPECT_FLOAT_EQ(table.state_value(after("0")), 0.505);       // 0.5 + 0.1 * (0.55 - 0.5)
  EXPECT_FLOAT_EQ(table.state_value(after("0,3,1,4")), 0.45);  // 0.5 + 0.1 * (0 - 0.5)
  EXPECT_FLOAT_EQ(table.state_value(after("0,3")), 0.495);     // 0.5 + 0.1 * (0.45 - 0.5)
}

TEST(TdLearning, BothSidesGetTheDrawReward) {
  ValueTable table(kTicTacToe, TableMethod::kTd, 0.75);
  learn_from(table, game_after(kTicTacToe, "2,1,7,4,3,5,8,6,0", 0).record(), 1);
  EXPECT_FLOAT_EQ(table.state_value(after("2")), 0.75);
  EXPECT_FLOAT_EQ(table.state_value(after("2,1")), 0.75);
}

TEST(ValueTable, ItsFileKeepsEveryScore) {
  for (const TableMethod method : {TableMethod::kQ, TableMethod::kTd}) {
    const ValueTable table =
        selfplay(kTicTacToe, {.method = method, .episodes = 2000, .lr = 0.3}).table;
    const ValueTable reread = ValueTable::from_json(parse_json(table.text()));
    for (const auto& [position, side] : live_turns(kTicTacToe))
      ASSERT_EQ(reread.scores(position), table.scores(position));
  }
}

}  // namespace
}  // namespace noughts
