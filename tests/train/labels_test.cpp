#include "datagen/generator.hpp"
#include "game/game.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "grade/test_set.hpp"
#include "model/forward_pass.hpp"
#include "search/k_in_a_row_solver.hpp"
#include "tests/scratch.hpp"
#include "train/labels/labeller.hpp"
#include "train/labels/value_targets.hpp"
#include "train/trainer.hpp"

#include <cmath>
#include <set>
#include "tests/game_after.hpp"

namespace noughts {
namespace {

const KInARow kRules;

TrainingSet label(const Settings& settings,
                  const std::function<bool(const GameRecord&)>& wanted = {}) {
  Labeller labeller(kRules, settings);
  for (int i = 0; i < 20'000; ++i) {
    const GameRecord game = random_game(kRules, 1, i);
    if (!wanted || wanted(game)) labeller.add(game);
  }
  return labeller.finish();
}

TEST(Labels, WinnerTakesTheWinnersMovesOnly) {
  Labeller labeller(kRules, {});
  labeller.add(game_after(kRules, "6,8,3,4,2,0", 0).record());
  labeller.add(game_after(kRules, "2,1,7,4,3,5,8,6,0", 0).record());
  std::vector<std::string> pairs;
  for (const Example& example : labeller.finish().examples) {
    pairs.push_back(fmt::format("{} {}", board_text(kRules, {KInARow::turn_of(example.position)}),
                                lowest(example.labels)));
  }
  EXPECT_THAT(pairs, ElementsAre("......x.. 8", "...x..x.o 4", "..xxo.x.o 0"));
}

TEST(Labels, BackupFromEnoughGamesHoldsOnlyTheSolversQuickestMoves) {
  const TrainingSet set = label({kRetrograde});
  EXPECT_EQ(set.examples.size(), 627);
  EXPECT_THAT(set.notes, testing::IsEmpty());
  KInARowSolver solver(kRules);
  for (const Example& example : set.examples) {
    const RankedMoves ranked = solver.rank_moves(example.position).value();
    ASSERT_NE(example.labels, 0);
    ASSERT_EQ(example.labels,
              ranked.score == 0 ? example.labels & ranked.quickest : ranked.quickest);
  }
}

TEST(Labels, ComeFromTheDataAndNotFromTheTruth) {
  // O holds the draw here only on an edge. Leave out each game in which it finds one.
  const Symmetries symmetries(kRules);
  const Position trap = parse_board(kRules, "x...o...x").board.position;
  const MoveSet corners = bit(0) | bit(2) | bit(6) | bit(8);
  const auto falls_for_it = [&](const GameRecord& game) {
    const Position reached = game_after(kRules, moves_text(game.moves().first(3)), 0).position();
    return symmetries.canonical(reached) != symmetries.canonical(trap) ||
           has(corners, game.played[3]);
  };
  const Settings settings{kRetrograde};
  const TrainingResult result = train(kRules, settings, label(settings, falls_for_it),
                                      *make_engine(EngineKind::kFused, kRules, settings));
  ASSERT_EQ(result.wrong, 0);
  ForwardPass pass(result.network);
  for (int turn = 0; turn < 8; ++turn) {
    const Position turned = symmetries.apply(turn, trap);
    const Move move = best_move(kRules.open_moves(turned), pass.probabilities(turned));
    EXPECT_TRUE(has(corners, move));
    EXPECT_LT(KInARowSolver(kRules).move_scores(turned).value()[move], 0);
  }
}

TEST(Labels, HeldOutPositionsShareNoOrientationWithTheRest) {
  Settings settings{kRetrograde};
  settings.symmetry = Symmetry::kAugment;
  settings.holdout = 0.2;
  const TrainingSet set = label(settings);
  EXPECT_EQ(set.examples.size() + set.held_out.size(), 4520);
  const Symmetries symmetries(kRules);
  std::set<Position> held;
  for (const Example& example : set.held_out) held.insert(symmetries.canonical(example.position));
  EXPECT_EQ(held.size(), 125);
  for (const Example& example : set.examples)
    ASSERT_FALSE(held.contains(symmetries.canonical(example.position)));
}

TEST(Labels, FittedTargetsMatchValuesWorkedOutByHand) {
  const auto played = [](const char* board, Move move) {
    return Example{parse_board(kRules, board).board.position, bit(move)};
  };
  const std::vector<Example> examples{played("xx.oo....", 2), played("xoxxooox.", 8),
                                      played("xx.oo....", 8)};
  const std::vector<std::uint32_t> picks{0, 1, 2};
  // Cell 0 scores highest, but is taken. The best legal reply is cell 5, and tanh(ln 3 / 2) is 0.5.
  const auto scores = [](std::span<const Position> positions) {
    std::vector<float> rows;
    for (std::size_t i = 0; i < positions.size(); ++i)
      rows.insert(rows.end(), {9, 0, -1, 0, 0, std::log(3.0F), 0, 0, 0});
    return rows;
  };
  // A win, a draw, and (1 - 0.8 * 0.5) / 2.
  EXPECT_THAT(value_targets(kRules, {examples, picks}, 0.8, scores),
              testing::Pointwise(testing::FloatNear(1e-6), {1.0, 0.5, 0.3}));
}

TEST(Labels, TheSampleForFittedValuesIsBounded) {
  Settings settings{kFittedQ};
  settings.sample = 40;
  const TrainingSet set = label(settings);
  std::array<int, 9> by_move{};
  for (const Example& example : set.examples) ++by_move.at(example.position.marks());
  // Nobody can win before the fifth move, so the first three are all quiet.
  EXPECT_THAT(by_move, ElementsAre(40, 40, 40, 50, 50, 50, 50, 50, 50));
}

}  // namespace
}  // namespace noughts
