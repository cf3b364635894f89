#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "game/text/board_parser.hpp"
#include "tests/game/move_paths.hpp"
#include "tests/game_after.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

TEST(Othello, HasThePublishedMovePathsToNinePlies) {
  const Othello rules;
  for (int plies = 1; plies <= 9; ++plies)
    EXPECT_EQ(count_move_paths(rules, rules.start(), plies), kMovePaths[plies - 1]) << plies;
}

TEST(Othello, TheSmallestBoardHas47633PositionsWithAMoveToMake) {
  EXPECT_EQ(live_turns(BitboardRules::parse("othello4")).size(), 47'633);
}

/// Walks from `cell` in each direction, a step at a time.
Bitboard plain_flips(const Grid& grid, Position position, int cell) {
  Bitboard flipped = 0;
  for (int heading = 0; heading < 9 && !has(position.occupied(), cell); ++heading) {
    Bitboard run = 0;
    for (int step = 1;; ++step) {
      const std::optional<int> next =
          grid.cell_at(cell / grid.columns() + step * (heading / 3 - 1),
                       cell % grid.columns() + step * (heading % 3 - 1));
      if (next && has(position.mover, *next)) flipped |= run;
      if (!next || !has(position.opponent, *next)) break;
      run |= bit(*next);
    }
  }
  return flipped;
}

TEST(Othello, AgreesWithPlainRulesOnRandomBoards) {
  Random random(1);
  for (const int size : {4, 6, 8}) {
    const Othello rules(size);
    for (int count = 0; count < 2000; ++count) {
      // Lopsided boards have the longest runs.
      const double share = random.chance(0.5) ? 0.5 : 0.15;
      Position position;
      for (int cell = 0; cell < rules.cells(); ++cell) {
        if (random.chance(0.8))
          (random.chance(share) ? position.mover : position.opponent) |= bit(cell);
      }
      const MoveSet legal = rules.legal_moves(position);
      for (int cell = 0; cell < rules.cells(); ++cell) {
        const Bitboard flipped = plain_flips(rules, position, cell);
        ASSERT_EQ(has(legal, cell), flipped != 0);
        ASSERT_TRUE(flipped == 0 || rules.flips(position, cell) == flipped);
      }
    }
  }
}

TEST(Othello, AfterAPassTheSameSideMovesAgain) {
  const BitboardRules rules = Othello();
  const Game game = game_after(rules, "d3c3b3b2f5a3a1c1", 0);
  EXPECT_EQ(game.turn().side, Side::kSecond);
  for (const char* spelling :
       {"D3 C3 B3 B2 F5 A3 A1 C1 pass", "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. --",
        "d3c3b3b2f5a3a1c1PA", "19,18,17,9,37,16,0,2"})
    EXPECT_EQ(game_after(rules, spelling, 0).turn(), game.turn()) << spelling;
}

TEST(Othello, TheEmptyCellsGoToTheWinner) {
  const BitboardRules rules = Othello();
  const Game game = game_after(rules, "e6f4e3f6g5d6e7f5c5", 0);
  EXPECT_EQ(game.outcome(), Outcome::kFirstWins);
  EXPECT_EQ(rules.margin(game.position()), -64);
}

TEST(Othello, TheUsualDrawingsGiveTheSameBoard) {
  const BitboardRules rules = BitboardRules::parse("othello4");
  const Board expected{game_after(rules, "b1", 0).turn()};
  for (const char* text : {
           "-X---XX--XO----- O",
           "-X---XX--XO----- O; A1:+10; C1:-2;",
           "-*---**--*O----- O",
           ".b...bb..bw..... white",
           "-X---XX--XO----- O -4",
           "  A B C D\n1 - * - - 1\n2 - * * - 2\n3 - * O - 3\n4 - - - - 4\n  A B C D\nO to move",
           "  a b c d\n1 . X . .\n2 . X X .\n3 . X O .\n4 . . . .\nNext move: White",
           "1| |●| | |\n2| |●|●| |\n3| |●|○| |\n4| | | | |\nWhite's turn",
       }) {
    EXPECT_EQ(parse_board(rules, text).board, expected) << text;
  }
}

TEST(Othello, ABoardThatNoGameReachesIsRefused) {
  const BitboardRules rules = Othello(6);
  const auto error = [&](const std::string& text) {
    return error_of([&] { return parse_board(rules, text); });
  };
  EXPECT_THAT(error("------/------/--O---/--XO--/------/------ X"), HasSubstr("d3 is empty"));
  EXPECT_THAT(error("X-----/------/--OX--/--XO--/------/------ X"), HasSubstr("a1 is apart"));
}

}  // namespace
}  // namespace noughts
