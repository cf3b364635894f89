#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "noughts/noughts.hpp"

namespace noughts {
namespace {

Game othello_after(std::initializer_list<const char*> moves) {
  Game game("othello");
  for (const char* move : moves) game.play(move);
  return game;
}

TEST(Bot, NeedsTheSideWithOthelloCells) {
  // After a pass, the count of discs points to the wrong side.
  const Game game = othello_after({"f5", "f6", "e6", "f4", "g6", "f7", "g5", "h4", "h5", "c6", "h3",
                                   "h6", "h7", "e7", "g4", "f8"});
  Bot bot("bundled", "othello");
  EXPECT_THROW(static_cast<void>(bot.move(game.cells())), std::runtime_error);
  EXPECT_EQ(bot.move(game.cells(), game.side()),
            Player("bundled", {{"rules", "othello"}}).move(game));
}

TEST(Bot, AnswersForTheOtherSideWhereOneMustPass) {
  const Game game = othello_after({"d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"});
  std::string board = game.board();
  ASSERT_EQ(std::exchange(board.back(), 'X'), 'O');
  EXPECT_EQ(std::ranges::count(game.legal_moves(), Bot("heuristic", "othello").move(board)), 1);
}

TEST(Player, AMoveKeepsToItsLimitThoughValuesGoOn) {
  Player player("bundled@nodes=128000", {{"rules", "connect4"}});
  int reports = 0;  // A search reports once in 128 positions.
  const Watcher watcher([&](double /*share*/, const std::string& /*words*/) { ++reports; });
  static_cast<void>(player.move(Game("connect4")));
  EXPECT_LE(std::exchange(reports, 0), 1000);
  static_cast<void>(player.values(Game("connect4")));
  EXPECT_GT(reports, 1000);
}

}  // namespace
}  // namespace noughts
