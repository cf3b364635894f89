#include "datagen/generator.hpp"

#include <cmath>

#include "records/plain_game.hpp"
#include "records/read/read_row.hpp"
#include "records/split/csv.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

std::string generated(const GeneratorSettings& settings) {
  std::string all;
  generate(settings, [&](std::string_view text, std::uint64_t) { all += text; });
  return all;
}

TEST(Generator, ResultsHaveTheOddsOfRandomPlay) {
  constexpr double kGames = 2e6;
  const GameCounts counts = generate({.seed = 1, .games = {0, 2'000'000}}, [](auto, auto) {});
  for (const auto& [outcome, odds] : {std::pair(Outcome::kFirstWins, 737.0 / 1260),
                                      {Outcome::kDraw, 8.0 / 63},
                                      {Outcome::kSecondWins, 121.0 / 420}}) {
    EXPECT_NEAR(static_cast<double>(counts.of(outcome)) / kGames, odds,
                4 * std::sqrt(odds * (1 - odds) / kGames));
  }
}

TEST(Generator, EveryCellIsEquallyLikelyAtAnyMoveOfALargeBoard) {
  const BitboardRules rules = BitboardRules::parse("8x8k8");
  for (const int number : {0, 5, 6, 13}) {  // A new fraction is drawn for the seventh move.
    std::array<int, 64> counts{};
    for (int i = 0; i < 6400; ++i) ++counts[random_game(rules, 1, i).played[number]];
    double chi_squared = 0;
    for (const int count : counts) chi_squared += (count - 100) * (count - 100) / 100.0;
    EXPECT_LT(chi_squared, 113);  // Passed 9,999 times in 10,000, with 63 degrees of freedom.
  }
}

TEST(Generator, TheLookupAndAnyThreadsGiveTheGamesOfTheGeneralRules) {
  for (const Keep keep : {Keep::kAll, Keep::kSecondWins}) {
    std::string expected;
    for (std::uint64_t i = 17; i < 120'000; ++i) {
      const GameRecord game = random_game(BitboardRules(), 5, i);
      if (keep == Keep::kAll || game.outcome == Outcome::kSecondWins)
        append_record(expected, BitboardRules(), game, RecordFormat::kGames);
    }
    for (const int threads : {1, 2, 7}) {
      EXPECT_TRUE(
          generated({.seed = 5, .games = {17, 120'000}, .keep = keep, .threads = threads}) ==
          expected)
          << threads;
    }
  }
}

TEST(Generator, AFailureToWriteStopsAllThreads) {
  const auto full_disk = [](auto, auto) { throw Error("full"); };
  EXPECT_EQ(error_of([&] {
              return generate({.games = {0, 1'000'000'000'000}, .threads = 4}, full_disk);
            }),
            "full");
}

TEST(PlainGames, TheFastPathTakesOnlyWhatTheGeneralReaderTakes) {
  Random random(1);
  for (const BitboardRules& rules :
       {BitboardRules(), BitboardRules::parse("connect4"), BitboardRules::parse("4x4k3")}) {
    const PlainGameParser parser(rules);
    for (int i = 0; i < 5000; ++i) {
      std::string line;
      append_record(line, rules, random_game(rules, 2, i), RecordFormat::kGames);
      const bool damaged = i % 2 == 1;
      if (damaged) line[random.below(line.size() - 1)] = "0123456789,w"[random.below(12)];
      GameRecord game;
      const std::size_t length = parser.parse(line.c_str(), game);
      if (damaged && length == 0) continue;
      ASSERT_EQ(length, line.size()) << line;
      ASSERT_EQ(read_row(rules, {}, split_fields(trim(line), {})).value().game, game) << line;
    }
  }
}

}  // namespace
}  // namespace noughts
