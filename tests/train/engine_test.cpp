#include "train/engine.hpp"

#include <hwy/targets.h>

#include <cmath>
#include <map>
#include <numeric>

#include "tests/scratch.hpp"
#include "train/batches.hpp"
#include "train/initial_weights.hpp"
#include "train/recipe_settings.hpp"

namespace noughts {
namespace {

struct Case {
  const char* rules;
  Recipe recipe;
  std::map<std::string, std::string> flags;
  std::size_t batch;
  float hidden_scale = 1;
  float output_scale = 1;
};

/// Batches of 1, 17, 209 and so on end in a ragged vector or tile. The scales saturate units.
const std::vector<Case> kCases{
    {"tictactoe", kImitate, {}, 200},
    {"tictactoe", kImitate, {{"hidden", "1"}, {"mask", "on"}}, 1},
    {"tictactoe", kRetrograde, {}, 627},
    {"tictactoe", kRetrograde, {{"hidden", "23"}, {"mask", "off"}}, 209},
    {"tictactoe", kRetrograde, {}, 17, 1000},
    {"tictactoe", kImitate, {}, 143, 1000, 40},
    {"tictactoe", kRetrograde, {{"hidden", "14,6"}, {"activation", "relu"}}, 77},
    {"4x8k4", kImitate, {{"mask", "on"}}, 50},
    {"4x5k4g", kRetrograde, {}, 50},
};

Recipe recipe_of(const Case& test) {
  Recipe recipe = test.recipe;
  for (const RecipeSetting& setting : recipe_settings()) {
    if (test.flags.contains(setting.name)) setting.parse(test.flags.at(setting.name))(recipe);
  }
  return recipe;
}

struct Problem {
  explicit Problem(const Case& test)
      : rules(KInARow::parse(test.rules).value()),
        settings{recipe_of(test)},
        network(settings.blank_network(rules)),
        picks(test.batch) {
    Random random(test.batch);
    draw_weights(network, Init::kNormal, random);
    for (float& weight : network.layers.front().weights) weight *= test.hidden_scale;
    for (float& weight : network.layers.back().weights) weight *= test.output_scale;
    while (examples.size() < test.batch) {
      Position position;
      for (auto left = random.below(5); left > 0; --left)
        position = rules.after_move(position, random_move(rules.open_moves(position), random));
      const MoveSet legal = rules.open_moves(position);
      const MoveSet more = !test.recipe.labels_agree() ? 0 : legal & random.bits() & random.bits();
      examples.push_back({position, bit(random_move(legal, random)) | more, 1,
                          static_cast<float>(0.5 + random.uniform())});
    }
    std::iota(picks.rbegin(), picks.rend(), 0);
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(EngineKind kind) const {
    std::unique_ptr<Engine> made = make_engine(kind, rules, settings);
    made->start(network);
    return made;
  }
  [[nodiscard]] Batch batch() const { return {examples, picks}; }

  KInARow rules;
  Settings settings;
  Network network;
  std::vector<Example> examples;
  std::vector<std::uint32_t> picks;
};

/// Runs `check` on each instruction set that both this build and this processor have.
template <typename Check>
void on_every_target(const Check& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const Case& test : kCases) {
      SCOPED_TRACE(test.batch);
      check(test, Problem(test));
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(FusedEngine, ItsGradientIsTheSlopeOfItsLoss) {
  on_every_target([](const Case& test, Problem problem) {
    if (test.hidden_scale > 1) return;
    const std::unique_ptr<Engine> engine = problem.engine(EngineKind::kFused);
    engine->backward(problem.batch(), {});
    const float slope = engine->gradient().front().biases[0];
    const auto loss_after = [&](float change) {
      problem.network.layers.front().biases[0] += change;
      return problem.engine(EngineKind::kFused)->evaluate(problem.batch(), {});
    };
    const double above = loss_after(0.004F);
    EXPECT_NEAR((above - loss_after(-0.008F)) / 0.008, slope, 2e-3);
  });
}

#if NOUGHTS_TORCH
void expect_near(const std::vector<Layer>& found, const std::vector<Layer>& expected,
                 float tolerance) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_THAT(found[i].weights,
                testing::Pointwise(testing::FloatNear(tolerance), expected[i].weights));
    EXPECT_THAT(found[i].biases,
                testing::Pointwise(testing::FloatNear(tolerance), expected[i].biases));
  }
}

TEST(FusedEngine, AgreesWithAutogradOnEveryVectorTarget) {
  on_every_target([](const Case& test, const Problem& problem) {
    const std::unique_ptr<Engine> fused = problem.engine(EngineKind::kFused);
    const std::unique_ptr<Engine> reference = problem.engine(EngineKind::kAutograd);
    std::vector<std::uint8_t> wrong(test.batch);
    std::vector<std::uint8_t> expected_wrong(test.batch);
    const double loss = reference->backward(problem.batch(), expected_wrong);
    EXPECT_NEAR(fused->backward(problem.batch(), wrong), loss, 1e-5 * std::max(1.0, loss));
    EXPECT_EQ(wrong, expected_wrong);
    expect_near(fused->gradient(), reference->gradient(), 1e-5F);

    if (test.hidden_scale > 1) return;
    for (int step = 0; step < 3; ++step) {  // The later steps show the momentum.
      for (Engine* engine : {fused.get(), reference.get()}) {
        engine->zero_grad();
        engine->backward(problem.batch(), {});
        engine->step(0.05);
      }
    }
    expect_near(fused->weights(), reference->weights(), 1e-5F);
    const std::array positions{problem.examples[0].position};
    EXPECT_THAT(fused->scores(positions),
                testing::Pointwise(testing::FloatNear(1e-3F), reference->scores(positions)));
  });
}

TEST(AutogradEngine, ThreadsShareABatchWithoutChangingItsGradient) {
  const Problem problem({"connect4", kFittedQ, {}, 700, 0.05F, 0.05F});
  const std::unique_ptr<Engine> one = problem.engine(EngineKind::kAutograd);
  const std::unique_ptr<Engine> three =
      make_engine(EngineKind::kAutograd, problem.rules, problem.settings, 3);
  three->start(problem.network);
  EXPECT_EQ(three->backward(problem.batch(), {}), one->backward(problem.batch(), {}));
  expect_near(three->gradient(), one->gradient(), 0);

  // The slices add up to the loss of the whole, which is the mean of each example's alone.
  double loss = 0;
  double weight = 0;
  for (const std::uint32_t& pick : problem.picks) {
    loss += problem.examples[pick].weight * one->evaluate({problem.examples, {&pick, 1}}, {});
    weight += problem.examples[pick].weight;
  }
  EXPECT_NEAR(three->evaluate(problem.batch(), {}), loss / weight, 1e-5);
}
#endif

TEST(Batches, EachEpochDealsEachExampleAsOftenAsItOccurs) {
  for (const std::uint32_t scale : {1, 3000}) {  // The larger is dealt from a tree, not a list.
    const std::vector<Example> examples{
        {.count = 400 * scale}, {.count = 1}, {.count = 141 * scale}};
    Batches batches(examples, 200, 1);
    std::vector<std::vector<std::uint32_t>> first_batches;
    for (int epoch = 0; epoch < 2; ++epoch) {
      std::vector<std::uint32_t> dealt(3);
      for (std::uint64_t step = 0; step < batches.steps_per_epoch(); ++step) {
        const auto picks = batches.next();
        if (step == 0) first_batches.emplace_back(picks.begin(), picks.end());
        for (const std::uint32_t pick : picks) ++dealt.at(pick);
      }
      EXPECT_THAT(dealt, ElementsAre(400 * scale, 1, 141 * scale));
    }
    EXPECT_NE(first_batches[0], first_batches[1]);
  }
}

}  // namespace
}  // namespace noughts
