#include <algorithm>
#include <set>

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "game/symmetry.hpp"
#include "game/text/move_list.hpp"
#include "tests/game_after.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

std::set<Position> successors(const KInARow& rules, const std::set<Position>& positions) {
  std::set<Position> next;
  for (const Position position : positions) {
    for (const Move move : Members(rules.legal_moves(position)))
      next.insert(rules.after_move(position, move));
  }
  return next;
}

int count_games(const KInARow& rules, Position position) {
  int games = is_over(rules, position) ? 1 : 0;
  for (const Move move : Members(rules.legal_moves(position)))
    games += count_games(rules, rules.after_move(position, move));
  return games;
}

TEST(KInARow, TicTacToeHas255168Games) { EXPECT_EQ(count_games(KInARow(), {}), 255'168); }

TEST(KInARow, TicTacToeHas5478PositionsAnd765UpToSymmetry) {
  const KInARow rules;
  const Symmetries symmetries(rules);
  std::size_t all = 0;
  std::set<Position> distinct;
  for (std::set<Position> layer{{}}; !layer.empty(); layer = successors(rules, layer)) {
    all += layer.size();
    for (const Position position : layer) distinct.insert(symmetries.canonical(position));
  }
  EXPECT_EQ(all, 5478);
  EXPECT_EQ(distinct.size(), 765);
}

TEST(KInARow, TicTacToeHas4520LivePositionsAnd2096DistinctMoves) {
  const KInARow rules;
  const Symmetries symmetries(rules);
  const std::vector<Turn> live = live_turns(rules);
  std::set<Position> distinct;
  std::set<std::pair<Position, Position>> moves;
  for (const auto& [position, side] : live) {
    distinct.insert(symmetries.canonical(position));
    for (const Position child : successors(rules, {position}))
      moves.emplace(symmetries.canonical(position), symmetries.canonical(child));
  }
  EXPECT_EQ(live.size(), 4520);
  EXPECT_EQ(std::count_if(live.begin(), live.end(),
                          [](const Turn& turn) { return turn.side == Side::kFirst; }),
            2423);
  EXPECT_EQ(distinct.size(), 627);
  EXPECT_EQ(moves.size(), 2096);
}

TEST(KInARow, ConnectFourHasThePublishedCountsOfPositions) {
  std::set<Position> layer{{}};
  for (const std::size_t count : {7, 49, 238, 1120, 4263, 16'422, 54'859, 184'275}) {
    layer = successors(KInARow(6, 7, 4, true), layer);
    EXPECT_EQ(layer.size(), count);
  }
}

/// The rules again, on a grid and with no bit tricks.
struct PlainBoard {
  KInARow size;
  std::vector<int> marks = std::vector<int>(size.cells());

  [[nodiscard]] int at(int row, int column) const {
    const bool inside = row >= 0 && row < size.rows() && column >= 0 && column < size.columns();
    return inside ? marks[row * size.columns() + column] : -1;
  }
  [[nodiscard]] int landing(Move move) const {
    if (!size.gravity()) return marks[move] == 0 ? move : -1;
    for (int row = size.rows() - 1; row >= 0; --row) {
      if (at(row, move) == 0) return row * size.columns() + move;
    }
    return -1;
  }
  /// For each line that holds `mark` but for `missing` empty cells, the set of those cells.
  [[nodiscard]] std::vector<Bitboard> gaps(int mark, int missing) const {
    std::vector<Bitboard> found;
    for (int start = 0; start < size.cells(); ++start) {
      for (const auto& [down, right] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
        int own = 0;
        Bitboard empty = 0;
        for (int i = 0; i < size.line(); ++i) {
          const int row = start / size.columns() + i * down;
          const int column = start % size.columns() + i * right;
          if (at(row, column) == mark) ++own;
          if (at(row, column) == 0) empty |= bit(row * size.columns() + column);
        }
        if (own == size.line() - missing && size_of(empty) == missing) found.push_back(empty);
      }
    }
    return found;
  }
  [[nodiscard]] Bitboard all_gaps(int mark, int missing) const {
    Bitboard cells = 0;
    for (const Bitboard gap : gaps(mark, missing)) cells |= gap;
    return cells;
  }
};

void play_beside_the_plain_rules(const KInARow& rules, Random& random) {
  PlainBoard plain{rules};
  const BitboardRules any = rules;
  Game game(any);
  for (int mark = 1; !game.outcome(); mark = 3 - mark) {
    const Position position = game.position();
    MoveSet legal = 0;
    for (Move move = 0; move < rules.moves(); ++move)
      legal |= plain.landing(move) < 0 ? 0 : bit(move);
    ASSERT_EQ(rules.legal_moves(position), legal);
    ASSERT_EQ(rules.completing(position.mover) & ~position.occupied(), plain.all_gaps(mark, 1));
    ASSERT_EQ(rules.two_short(position.mover, ~position.occupied()), plain.all_gaps(mark, 2));

    const Move move = random_move(legal, random);
    plain.marks[plain.landing(move)] = mark;
    game.play(move);
    for (int cell = 0; cell < rules.cells(); ++cell)
      ASSERT_EQ(game.turn().at(cell), plain.marks[cell]);
    std::optional<Outcome> outcome;
    if (game.record().length() == rules.cells()) outcome = Outcome::kDraw;
    if (!plain.gaps(mark, 0).empty())
      outcome = mark == 1 ? Outcome::kFirstWins : Outcome::kSecondWins;
    ASSERT_EQ(game.outcome(), outcome);
  }
}

TEST(KInARow, BitboardsAgreeWithPlainRulesOnManySizes) {
  Random random(1);
  for (const char* name :
       {"tictactoe", "connect4", "2x2k2", "3x4k3", "4x4k4", "7x7k5", "8x8k5", "8x8k8", "8x8k4g",
        "7x9k5", "7x9k4g", "9x7k8", "2x32k6", "32x2k3g", "2x32k32g"}) {
    SCOPED_TRACE(name);
    EXPECT_EQ(BitboardRules::parse(name).name(), name);
    for (int game = 0; game < 25; ++game)
      play_beside_the_plain_rules(KInARow::parse(name).value(), random);
  }
}

TEST(KInARow, ImpossibleGamesAreRefused) {
  EXPECT_THAT(error_of([] { return BitboardRules::parse("9x9k5"); }),
              HasSubstr("at most 64 cells"));
  EXPECT_THAT(error_of([] { return BitboardRules::parse("3x3k4"); }), HasSubstr("2 to 3 cells"));
  EXPECT_THAT(error_of([] { return BitboardRules::parse("chess"); }), HasSubstr("is not a game"));
}

TEST(Game, AMoveListMayBeWrittenInSeveralWays) {
  const KInARow rules;
  for (const char* text : {"4,0,8", "4 0 8", "[4, 0, 8]", "408"}) {
    EXPECT_EQ(game_after(rules, text, 0).position(), (Position{bit(0), bit(4) | bit(8)})) << text;
  }
  EXPECT_EQ(moves_text(game_after(rules, "[(1, 2)]", 0).record().moves()), "5");
  EXPECT_EQ(moves_text(game_after(rules, "(2,2) (1,3)", 1).record().moves()), "4,2");
  EXPECT_EQ(moves_text(game_after(rules, "(1, 2)", 0).record().moves()), "1,2");
  EXPECT_EQ(error_of([&] { return game_after(rules, "4,,8", 0); }), "move 2 is missing.");
  EXPECT_EQ(error_of([&] { return game_after(rules, "5,1,5", 1); }),
            "move 3 plays cell 5, which move 1 took.");
}

}  // namespace
}  // namespace noughts
