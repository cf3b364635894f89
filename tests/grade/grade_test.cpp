#include "grade/grade.hpp"

#include "game/text/move_list.hpp"
#include "grade/arena.hpp"
#include "infer/load_player.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

const Rules kRules;

const TestSet& test_set() {
  static const TestSet whole = TestSet::usual(kRules);
  return whole;
}

/// Perfect, but for one position.
class FlawedPlayer final : public Player {
 public:
  FlawedPlayer(const Turn& turn, Move move) : Player("flawed", kRules), turn_(turn), move_(move) {}
  Evaluation evaluate(const Game& game) override {
    return game.turn() == turn_ ? Evaluation{move_} : perfect_->evaluate(game);
  }

 private:
  std::unique_ptr<Player> perfect_ = load_player("minimax");
  Turn turn_;
  Move move_;
};

void expect_a_real_loss(Player& player, const GameRecord& line, bool plays_first) {
  Game game(kRules);
  for (const Move move : line.moves()) {
    if ((game.turn().side == Side::kFirst) == plays_first) {
      EXPECT_EQ(player.evaluate(game).move.value_or(move), move);
    }
    game.play(move);
  }
  EXPECT_EQ(game.outcome(), plays_first ? Outcome::kSecondWins : Outcome::kFirstWins);
}

TEST(Grade, RandomHasTheKnownOdds) {
  const Grade random = grade(*load_player("random"), test_set());
  EXPECT_NEAR(random.first.win, 737.0 / 1260, 1e-15);
  EXPECT_NEAR(random.first.draw, 8.0 / 63, 1e-15);
  EXPECT_NEAR(random.first.loss, 121.0 / 420, 1e-15);
  EXPECT_NEAR(random.second.win, 121.0 / 420, 1e-15);
  EXPECT_EQ(random.critical.positions, 3191);
  EXPECT_EQ(random.second.losing_line->length(), 5);
}

TEST(Grade, FullExplorationIsRandomPlay) {
  EXPECT_NEAR(grade(*load_player("minimax"), test_set(), {.explore = 1}).first.win, 737.0 / 1260,
              1e-15);
  EXPECT_FALSE(grade(*load_player("minimax"), test_set(), {.explore = 1e-9}).never_loses());
}

TEST(Grade, CatchesAPlayerThatIsPerfectButForOnePosition) {
  EXPECT_TRUE(grade(*load_player("minimax"), test_set()).perfect);
  const Turn trap = parse_moves(kRules, "0,4,8", 0).turn();
  FlawedPlayer player(trap, 2);
  const Grade result = grade(player, test_set());
  EXPECT_FALSE(result.perfect);
  EXPECT_EQ(result.all.keeps_result, 4519);
  ASSERT_EQ(result.mistakes.size(), 1);
  EXPECT_EQ(result.mistakes[0].position, "x...o...x");
  EXPECT_FALSE(result.first.losing_line);
  expect_a_real_loss(player, result.second.losing_line.value(), false);
  EXPECT_EQ(result.second.losing_line->length(), 7);
}

TEST(Grade, CountsAMissedWinAndAMissedBlock) {
  FlawedPlayer dawdler(parse_moves(kRules, "0,3,1,4", 0).turn(), 5);
  EXPECT_EQ(grade(dawdler, test_set()).all.missed_wins, 1);
  EXPECT_EQ(grade(dawdler, test_set()).all.missed_blocks, 0);
  FlawedPlayer dreamer(parse_moves(kRules, "0,4,1", 0).turn(), 8);
  EXPECT_EQ(grade(dreamer, test_set()).all.missed_blocks, 1);
}

TEST(Grade, EachLosingLineReplaysToARealLoss) {
  for (const char* name : {"random", "heuristic", "minimax:1", "minimax:2", "minimax:4"}) {
    const std::unique_ptr<Player> player = load_player(name);
    const Grade result = grade(*player, test_set());
    ASSERT_FALSE(result.never_loses()) << name;
    if (result.first.losing_line) expect_a_real_loss(*player, *result.first.losing_line, true);
    if (result.second.losing_line) expect_a_real_loss(*player, *result.second.losing_line, false);
  }
}

TEST(Grade, HeuristicLosesUnderFivePerCentToRandom) {
  const Grade result = grade(*load_player("heuristic"), test_set());
  EXPECT_LT(std::max(result.first.loss, result.second.loss), 0.05);
}

TEST(Arena, SampledGamesBearOutTheExactOdds) {
  const std::unique_ptr<Player> player = load_player("minimax:2");
  const MatchResult match = play_match(*player, *load_player("random"), {20'000, 1, {0.2, 0}});
  EXPECT_NEAR(match.counts.of(Outcome::kFirstWins) / 20'000.0,
              grade(*player, test_set(), {.explore = 0.2}).first.win, 0.01);
}

TEST(Arena, TheIntervalIsWilsons) {
  EXPECT_NEAR(interval_of(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(interval_of(0, 10).high, 0.2775, 1e-4);
}

}  // namespace
}  // namespace noughts
