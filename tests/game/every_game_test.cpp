// What the game interface promises, held against every game.

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "game/symmetry.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "tests/game_after.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

class EveryGame : public testing::TestWithParam<const char*> {
 protected:
  /// Shows `check` each point of some random games, their ends included.
  template <typename Check>
  void in_random_games(const Check& check) {
    Random random(1);
    for (int count = 0; count < 20; ++count) {
      Game game(rules);
      for (; !game.outcome(); game.play(game.random_move(random))) check(game);
      check(game);
    }
  }

  const BitboardRules rules = BitboardRules::parse(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::Values("tictactoe", "connect4", "3x4k3", "7x7k5", "8x8k4g",
                                         "othello", "othello6", "othello4"));

TEST_P(EveryGame, ItsNameGivesItBack) { EXPECT_EQ(rules.name(), GetParam()); }

TEST_P(EveryGame, AMoveAddsOneMarkOfTheMoverOnItsCell) {
  in_random_games([&](const Game& game) {
    for (const Move move : game.legal_moves()) {
      const Bitboard cell = bit(rules.cell_of(game.position(), move));
      const Turn next = next_turn(rules, game.turn(), move);
      ASSERT_EQ(next.position.occupied() ^ game.position().occupied(), cell);
      ASSERT_NE(next.marks_of(game.turn().side) & cell, 0);
    }
  });
}

TEST_P(EveryGame, TheWinningMovesAreThoseThatEndItInTheMoversFavour) {
  in_random_games([&](const Game& game) {
    if (game.outcome()) return;
    MoveSet wins = 0;
    for (const Move move : game.legal_moves()) {
      const Child child = rules.play(game.position(), move);
      if (is_over(rules, child.position) && child.for_parent(rules.margin(child.position)) > 0)
        wins |= bit(move);
    }
    ASSERT_EQ(rules.winning_moves(game.position()), wins);
  });
}

TEST_P(EveryGame, TheSafeMovesAreThoseThatLeaveNoWinningReply) {
  in_random_games([&](const Game& game) {
    if (game.outcome() || rules.winning_moves(game.position()) != 0) return;
    MoveSet safe = 0;
    for (const Move move : game.legal_moves()) {
      const Child child = rules.play(game.position(), move);
      if (child.same_mover || rules.winning_moves(child.position) == 0) safe |= bit(move);
    }
    ASSERT_EQ(rules.safe_moves(game.position()), safe);
  });
}

TEST_P(EveryGame, ASymmetryChangesNothingButTheOrientation) {
  const Symmetries symmetries(rules);
  in_random_games([&](const Game& game) {
    for (int symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
      const Position image = symmetries.apply(symmetry, game.position());
      ASSERT_EQ(rules.legal_moves(image),
                symmetries.apply(symmetry, rules.legal_moves(game.position())));
      ASSERT_EQ(rules.estimate(image), rules.estimate(game.position()));
      for (const Move move : game.legal_moves()) {
        ASSERT_EQ(rules.play(image, symmetries.image(symmetry, move)).position,
                  symmetries.apply(symmetry, rules.play(game.position(), move).position));
      }
    }
  });
}

TEST_P(EveryGame, ItsBoardsAndMoveListsReadBack) {
  in_random_games([&](const Game& game) {
    const Board board{game.turn()};
    ASSERT_EQ(parse_board(rules, board_text(rules, board)).board, board);
    ASSERT_EQ(game_after(rules, moves_text(game.record().moves()), 0).turn(), game.turn());
  });
}

TEST(Child, AValueChangesSignUnlessTheOpponentPasses) {
  EXPECT_EQ((Child{{}, false}.for_parent(3)), -3);
  EXPECT_EQ((Child{{}, true}.for_parent(3)), 3);
}

}  // namespace
}  // namespace noughts
