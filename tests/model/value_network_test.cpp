#include <hwy/targets.h>

#include <algorithm>
#include <tuple>

#include <deque>
#include <set>
#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "game/text/board_parser.hpp"
#include "model/model_file.hpp"
#include "model/value_evaluator.hpp"
#include "model/value_network_json.hpp"
#include "tests/random_value_network.hpp"
#include "tests/scratch.hpp"
#include "train/playout/pattern_choice.hpp"
#include "train/playout/value_engine.hpp"

namespace noughts {
namespace {

/// The positions of random games, with a jump now and then, as in a search.
std::vector<Position> some_positions(const Rules& rules) {
  std::vector<Position> positions;
  Random random(2);
  while (positions.size() < 200) {
    for (Game game(rules); !game.outcome(); game.play(game.random_move(random))) {
      positions.push_back(game.position());
      if (random.chance(0.2)) positions.push_back(positions[random.below(positions.size())]);
    }
  }
  return positions;
}

/// The formula of ValueNetwork, with no vectors and no memory of earlier positions.
int plain_score(const ValueNetwork& network, const std::vector<PickedRow>& rows) {
  const auto apply = [](const IntegerLayer& layer, const std::vector<int>& inputs, int shift) {
    std::vector<int> sums(layer.biases.begin(), layer.biases.end());
    for (int i = 0; i < layer.inputs; ++i) {
      for (int o = 0; inputs[i] != 0 && o < layer.outputs; ++o)
        sums[o] += layer.weights[i * layer.outputs + o] * inputs[i];
    }
    for (int& sum : sums) sum >>= shift;
    return sums;
  };

  std::vector<int> units(network.layers[0].inputs);
  for (const int row : rows) ++units[row];

  units = apply(network.layers[0], units, 0);
  for (int& unit : units) unit = std::clamp(unit, 0, 2047);
  units = apply(network.layers[1], units, 7);
  for (int& unit : units) unit = std::clamp(unit, 0, 8191);
  return apply(network.layers[2], units, 8)[0];
}

std::vector<PickedRow> rows_of(const ValueNetwork& network, Position position) {
  std::vector<PickedRow> rows;
  Patterns(*network.rules.bitboards()).append_rows(position, rows);
  return rows;
}

/// Runs `check` for several games and widths, on each instruction set that this processor has.
template <typename Check>
void on_every_target(const Check& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check(random_value_network(Rules::parse("connect4"), {128, 32}));
    check(random_value_network(Rules::parse("7x7k5"), {48, 16}));
    check(random_value_network(Rules::parse("8x8k7"), {16, 48}));
    check(random_value_network(Rules::parse("8x8k2"), {208, 64}));
    check(random_value_network(Rules::parse("othello6"), {16, 16}));
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Patterns, ConnectFourHas69LinesOf30PatternsAndTwiceNinePlanes) {
  EXPECT_EQ(Patterns(BitboardRules::parse("connect4")).rows(), 69 * 30 + 18 * 42);
}

TEST(Patterns, APositionPicksTheRowsWorkedOutByHand) {
  // The windows are the top and the bottom row, of 14 patterns each. Then come planes of 6 cells,
  // from row 28 for an even number of marks and from row 82 for an odd one.
  const BitboardRules rules = BitboardRules::parse("2x3k3");
  std::vector<PickedRow> rows;
  Patterns(rules).append_rows(parse_board(rules, "x.x/.o.").board.position, rows);
  EXPECT_THAT(rows, ElementsAre(7 + 0b101 - 1, 14 + 0b010 - 1,  // X's pattern; O's, who is to move
                                82 + 4, 88 + 0, 88 + 2,         // their marks
                                94 + 1, 94 + 3, 94 + 5,         // the playable cells
                                106 + 1,                        // X's threat
                                118 + 3, 118 + 5,               // the cells that do not block it
                                124 + 3, 124 + 5));  // the cells that make a threat for O
}

TEST(ValueEvaluator, GivesThePlainSumOnEveryVectorTargetWhateverCameBefore) {
  on_every_target([](const ValueNetwork& network) {
    ValueEvaluator evaluator(network);
    for (const Position position : some_positions(network.rules))
      ASSERT_EQ(evaluator.score(position), plain_score(network, rows_of(network, position)));
  });
}

TEST(FileEvaluator, GivesThePlainSumWhateverCameBefore) {
  for (const char* path : {"rules/amazons.c", "rules/pentago.c", "rules/breakthrough.c",
                           "tests/stored/version3/rules.c"}) {
    const Rules rules = Rules::load(fmt::format("{}/{}", NOUGHTS_SOURCE, path));
    const FilePatterns patterns =
        choose_patterns(*rules.file(), find_symmetries(*rules.file()), 256);
    const ValueNetwork network =
        random_value_network(rules, {16, 16}, std::make_shared<FilePatterns>(patterns));
    FileEvaluator evaluator(network);
    Random random(1);
    for (int count = 0; count < 3; ++count) {
      for (Game game(rules); !game.outcome(); game.play(game.random_move(random))) {
        std::vector<PickedRow> rows;
        evaluator.append_rows(game.position_in<RulesFile>(), rows);
        ASSERT_EQ(evaluator.score(game.position_in<RulesFile>()), plain_score(network, rows))
            << path;
      }
    }
  }
}

TEST(FileEvaluator, BothSidesOfBreakthroughPickTheSameRowsButForOne) {
  const Rules rules = Rules::load(NOUGHTS_SOURCE "/rules/breakthrough.c");
  const RulesFile& file = *rules.file();
  const auto patterns =
      std::make_shared<FilePatterns>(choose_patterns(file, find_symmetries(file), 256));
  FileEvaluator evaluator(ValueNetwork(rules, {16, 16}, patterns));
  std::vector<PickedRow> first;
  std::vector<PickedRow> second;
  evaluator.append_rows(file.start(), first);
  evaluator.append_rows(file.start(true), second);
  first.push_back(patterns->row_of_second_side());
  EXPECT_THAT(second, testing::UnorderedElementsAreArray(first));
}

TEST(ValueNetwork, EachFaultInItsJsonIsNamed) {
  const ValueNetwork network = random_value_network(Rules(), {16, 16});
  const std::string good = network_text(network);
  EXPECT_EQ(parse_model_file(good).value_network->layers, network.layers);
  const std::string first = fmt::format("[{},", network.layers[0].weights[0]);
  for (const auto& [from, to, cause] :
       {std::tuple<std::string, const char*, const char*>(R"("format_version": 2)",
                                                          R"("format_version": 4)", "newer"),
        {R"("outputs": 16)", R"("outputs": 17)", "multiple of 16"},
        {R"("line": 3)", R"("line": 2)", "layer 1 does not fit"},
        {first, "[0.5,", "whole numbers"},
        {first, "[40000,", "from -32,767 to 32,767"},
        {first, "[301,", "checksum"}}) {
    const std::string bad = replace_all(good, from, to);
    EXPECT_THAT(error_of([&] { return parse_model_file(bad); }), HasSubstr(cause));
  }
}

#if NOUGHTS_TORCH

TEST(ValueEvaluator, AgreesWithLibTorchOnEveryVectorTarget) {
  on_every_target([](const ValueNetwork& network) {
    const std::unique_ptr<ValueEngine> engine = make_value_engine(network, {}, 1);
    ASSERT_EQ(engine->rounded().layers, network.layers);
    const std::vector<Position> positions = some_positions(network.rules);
    std::deque<ValueExample> examples;
    std::vector<const ValueExample*> batch(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i)
      batch[i] = &examples.emplace_back(ValueExample{rows_of(network, positions[i])});
    const std::vector<float> expected = engine->scores(batch);
    ValueEvaluator evaluator(network);
    // The shifts drop less than 1 from each unit of the second layer, and from the score.
    float dropped = 1;
    for (const int weight : network.layers[2].weights)
      dropped += static_cast<float>(std::abs(weight)) / 256;
    for (std::size_t i = 0; i < positions.size(); ++i)
      ASSERT_NEAR(evaluator.score(positions[i]), 256 * expected[i], dropped);
  });
}

TEST(SparseLayer, AStepMovesEachPickedRowAsItMovesTheBiasesAndNoOtherRow) {
  on_every_target([](const ValueNetwork& before) {
    const Position position = some_positions(before.rules)[2];
    const std::unique_ptr<ValueEngine> engine = make_value_engine(before, {}, 1);
    // Adam's first step moves each weight by the rate, against the sign of its slope.
    const ValueExample example{rows_of(before, position), 0.3F};
    engine->step(std::array{&example}, 1.0 / 8);
    const IntegerLayer& old = before.layers[0];
    const IntegerLayer now = engine->rounded().layers[0];

    ASSERT_NE(now.biases, old.biases);
    std::vector<int> expected(old.weights.begin(), old.weights.end());
    for (const int row : std::set(example.rows.begin(), example.rows.end())) {
      for (int unit = 0; unit < old.outputs; ++unit)
        expected[row * old.outputs + unit] += now.biases[unit] - old.biases[unit];
    }
    ASSERT_EQ(std::vector<int>(now.weights.begin(), now.weights.end()), expected);
  });
}

#endif

}  // namespace
}  // namespace noughts
