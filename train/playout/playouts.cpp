#include "train/playout/playouts.hpp"

#include <atomic>
#include <future>
#include <numeric>

#include "game/move_choice.hpp"
#include "game/symmetry.hpp"
#include "train/random_streams.hpp"

namespace noughts {
namespace {

/// A thread takes about this many at a time.
constexpr std::size_t kChunkExamples = 1024;
constexpr int kOpeningMoves = 4;
/// Above any estimate, and a value of 1.
constexpr int kWinScore = 1 << 24;

struct BestMove {
  Move move = 0;
  int score = -kWinScore - 1;
};

int final_score(const GameRules auto& game, Position position) {
  return (counts_margin(game) ? game.points_per_margin() : kWinScore) * game.margin(position);
}

BestMove look_one_move_ahead(const GameRules auto& game, ValueEvaluator& evaluator,
                             Position position, MoveSet legal) {
  if (const MoveSet wins = counts_margin(game) ? 0 : game.winning_moves(position); wins != 0)
    return {lowest(wins), kWinScore};
  BestMove best;
  for (const Move move : Members(legal)) {
    const Child child = game.play(position, move);
    const int score =
        child.for_parent(is_over(game, child.position) ? final_score(game, child.position)
                                                       : evaluator.score(child.position));
    if (score > best.score) best = {move, score};
  }
  return best;
}

void play_to_the_end(const GameRules auto& game, ValueEvaluator& evaluator, Position position,
                     const Recipe& recipe, Random& random, std::vector<ValueExample>& examples) {
  std::array<PlayoutStep, kMaxCells> steps;
  std::size_t count = 0;
  for (MoveSet legal = 0; (legal = game.legal_moves(position)) != 0; ++count) {
    const BestMove best = look_one_move_ahead(game, evaluator, position, legal);
    const Move move = random.chance(recipe.explore) ? random_move(legal, random) : best.move;
    steps[count] = {position, value_of_score(best.score), game.play(position, move),
                    move == best.move};
    position = steps[count].child.position;
  }
  append_lambda_returns(std::span(steps).first(count), value_of_score(final_score(game, position)),
                        static_cast<float>(recipe.lambda), static_cast<float>(recipe.discount),
                        examples);
}

}  // namespace

std::vector<ValueExample> play_out(const ValueNetwork& network, const StartPositions& starts,
                                   const Settings& settings, std::uint64_t round, std::size_t count,
                                   int threads) {
  const ValueEvaluator shared(network);
  const Symmetries symmetries(network.rules);
  std::vector<std::vector<ValueExample>> chunks((count + kChunkExamples - 1) / kChunkExamples);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    ValueEvaluator evaluator = shared;
    for (std::size_t chunk = 0; (chunk = next++) < chunks.size();) {
      Random random(settings.seed, kFirstPlayoutStream + round * chunks.size() + chunk);
      std::vector<ValueExample>& examples = chunks[chunk];
      network.rules.visit([&](const auto& game) {
        while (examples.size() * chunks.size() < count)
          play_to_the_end(game, evaluator, starts.draw(random), settings, random, examples);
      });
      if (settings.symmetry == Symmetry::kOff) continue;
      for (ValueExample& example : examples)
        example.position =
            symmetries.apply(static_cast<int>(random.below(symmetries.size())), example.position);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < std::min<std::size_t>(threads, chunks.size()); ++i)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();

  std::vector<ValueExample> all;
  for (const std::vector<ValueExample>& examples : chunks)
    all.insert(all.end(), examples.begin(), examples.end());
  return all;
}

double score_against(const ValueNetwork& network, const ValueNetwork& rival, int pairs,
                     Random random) {
  const Rules& rules = network.rules;
  std::array evaluators{ValueEvaluator(network), ValueEvaluator(rival)};
  double points = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    Game opening(rules);
    while (opening.record().length < kOpeningMoves && !opening.outcome())
      opening.play(random_move(opening.legal_moves(), random));
    for (const Side ours : {Side::kFirst, Side::kSecond}) {
      Game game = opening;
      while (!game.outcome()) {
        game.play(look_one_move_ahead(rules, evaluators[game.turn().side == ours ? 0 : 1],
                                      game.position(), game.legal_moves())
                      .move);
      }
      points += game.outcome() == Outcome::kDraw
                    ? 0.5
                    : static_cast<double>(game.outcome() == win_for(ours));
    }
  }
  return points / (2 * pairs);
}

bool has_collapsed(ValueNetwork network) {
  constexpr int kGames = 100;
  // Every unit of the last hidden layer gets a large weight of its own, so that a score repeats
  // only if the layer does. Moves that are merely worth the same, as in a sure draw, then differ.
  std::iota(network.layers[2].weights.begin(), network.layers[2].weights.end(), 1024);
  ValueEvaluator evaluator(network);
  const Rules& rules = network.rules;
  Random random(0, kFirstStrengthStream);
  int lead_of_ties = 0;
  for (int i = 0; i < kGames; ++i) {
    for (Game game(rules); !game.outcome(); game.play(random_move(game.legal_moves(), random))) {
      std::optional<int> last;
      for (const Move move : Members(game.legal_moves())) {
        const Position next = rules.play(game.position(), move).position;
        if (is_over(rules, next)) continue;
        const int score = evaluator.score(next);
        if (last) lead_of_ties += score == last ? 1 : -1;
        last = score;
      }
    }
  }
  return lead_of_ties > 0;
}

}  // namespace noughts
