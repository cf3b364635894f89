#include "train/playout/matches.hpp"

#include <numeric>

#include "game/game.hpp"
#include "train/playout/look_ahead.hpp"
#include "train/random_streams.hpp"

namespace noughts {
namespace {

template <GameRules G>
MatchScore play_pairs(const G& rules, std::array<ValueEvaluatorOf<G>, 2> evaluators,
                      std::uint64_t enough_moves, Random random) {
  constexpr int kOpeningMoves = 4;
  constexpr int kMostGames = 1000;
  double points = 0;
  int games = 0;
  for (std::uint64_t moves = 0; games < kMostGames && (games == 0 || moves < enough_moves);) {
    Game opening(rules);
    while (opening.record().length() < kOpeningMoves && !opening.outcome())
      opening.play(opening.random_move(random));
    for (const Side ours : {Side::kFirst, Side::kSecond}) {
      Game game = opening;
      for (; !game.outcome(); ++moves) {
        const auto& position = game.position_in<G>();
        game.play(look_one_move_ahead(rules, evaluators[game.side() == ours ? 0 : 1], position,
                                      rules.moves_from(position))[0]
                      .move);
      }
      points += game.outcome() == Outcome::kDraw
                    ? 0.5
                    : static_cast<double>(game.outcome() == win_for(ours));
      ++games;
    }
  }
  return {points / games, games};
}

/// By how many the ties between two moves outnumber the other pairs, in some random games.
template <GameRules G>
int lead_of_ties(const G& rules, ValueEvaluatorOf<G> evaluator) {
  constexpr int kEnoughMoves = 20'000;
  Random random(0, kFirstStrengthStream);
  int lead = 0;
  for (int moves = 0; moves < kEnoughMoves;) {
    for (Game game(rules); !game.outcome(); game.play(game.random_move(random))) {
      std::vector<PickedRow> last_rows;
      std::optional<int> last_score;
      for (const Move move : game.legal_moves()) {
        ++moves;
        const auto next = rules.play(game.position_in<G>(), move).position;
        if (rules.has_ended(next)) continue;
        std::vector<PickedRow> rows;
        evaluator.append_rows(next, rows);
        const int score = evaluator.score(next);
        if (last_score && rows != last_rows) lead += score == last_score ? 1 : -1;
        last_rows = std::move(rows);
        last_score = score;
      }
    }
  }
  return lead;
}

}  // namespace

MatchScore score_against(const ValueNetwork& network, const ValueNetwork& rival,
                         std::uint64_t enough_moves, Random random) {
  return network.rules.visit([&]<typename G>(const G& game) {
    return play_pairs(game, {ValueEvaluatorOf<G>(network), ValueEvaluatorOf<G>(rival)},
                      enough_moves, random);
  });
}

bool has_collapsed(ValueNetwork network) {
  // Every unit of the last hidden layer gets a large weight of its own, so that a score repeats
  // only if the layer does. Moves that are merely worth the same, as in a sure draw, then differ.
  std::iota(network.layers[2].weights.begin(), network.layers[2].weights.end(), 1024);
  return network.rules.visit([&]<typename G>(const G& game) {
    return lead_of_ties(game, ValueEvaluatorOf<G>(network)) > 0;
  });
}

}  // namespace noughts
