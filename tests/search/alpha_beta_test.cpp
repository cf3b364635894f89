#include "search/alpha_beta.hpp"

#include <tuple>

#include "game/game.hpp"
#include "game/move_choice.hpp"
#include "search/k_in_a_row_solver.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

/// Scores that mean nothing, from -`most` to `most`.
class Noise final : public Evaluator<Position> {
 public:
  explicit Noise(int most) : most_(most) {}
  int score(const Position& position) override {
    return static_cast<int>(std::hash<Position>()(position) % (2 * most_ + 1)) - most_;
  }

 private:
  int most_;
};

/// Positions of random games with at most so many free cells.
std::vector<Position> late_positions(const BitboardRules& rules, int free) {
  std::vector<Position> positions;
  for (Random random(1); positions.size() < 30;) {
    for (Game game(rules); !game.outcome(); game.play(game.random_move(random))) {
      if (rules.cells() - game.position().marks() <= free) positions.push_back(game.position());
    }
  }
  return positions;
}

std::vector<float> as_floats(const std::vector<int>& scores) {
  return {scores.begin(), scores.end()};
}

/// With a score for each move, where the search has one for each legal move.
SearchResult search_in(AlphaBeta& search, const BitboardRules& rules, Position position,
                       const SearchLimits& limits, bool all_scores = false) {
  const Game game(rules, KInARow::turn_of(position));
  SearchResult result = search.search(game, limits, all_scores);
  const std::vector<int> scores = std::exchange(result.scores, std::vector<int>(rules.moves()));
  for (std::size_t i = 0; i < scores.size(); ++i) result.scores[game.nth_move(i)] = scores[i];
  return result;
}

/// The solver's score for a search's: it counts the winner's marks that were not needed.
int as_solver_score(int score) {
  if (score == 0) return 0;
  const int size = (std::abs(score) - kProvedScore - 1) / 2 + 1;
  return score > 0 ? size : -size;
}

TEST(AlphaBeta, AtFullDepthItAgreesWithTheSolverWhateverTheEvaluator) {
  for (const char* name : {"tictactoe", "3x4k3", "4x4k4", "4x4k3g", "4x5k4g"}) {
    const KInARow rules = KInARow::parse(name).value();
    KInARowSolver solver(rules);
    for (const int noise : {0, 3, 50'000}) {
      SCOPED_TRACE(fmt::format("{} {}", name, noise));
      Noise evaluator(noise);
      const auto search = AlphaBeta::make(rules, evaluator);
      for (const Position position : late_positions(rules, rules.gravity() ? 14 : 10)) {
        const std::vector<int> exact = solver.move_scores(position).value();
        const Move best = best_move(rules.legal_moves(position), as_floats(exact));
        const SearchResult plain = search_in(*search, rules, position, {});
        ASSERT_EQ(plain.move, best);
        ASSERT_EQ(as_solver_score(plain.scores[best]), exact[best]);
        // A selective search may find a longer win first.
        const SearchResult selective = search_in(*search, rules, position, {.selective = true});
        ASSERT_EQ(std::clamp(exact[selective.move], -1, 1), std::clamp(exact[best], -1, 1));
        ASSERT_EQ(std::clamp(selective.scores[selective.move], -1, 1),
                  std::clamp(exact[best], -1, 1));
      }
    }
  }
}

int plain_minimax(const KInARow& rules, Evaluator<Position>& evaluator, Position position,
                  int depth) {
  if (is_over(rules, position))
    return rules.margin(position) * (kProvedScore + 1 + rules.cells() - position.marks());
  if (depth == 0) return evaluator.score(position);
  int best = -2 * kProvedScore;
  for (const Move move : Members(rules.legal_moves(position)))
    best = std::max(best,
                    -plain_minimax(rules, evaluator, rules.after_move(position, move), depth - 1));
  return best;
}

/// The moves that a level may make, where `best` has the highest of `scores`.
MoveSet within_100(const KInARow& rules, Position position, const std::vector<int>& scores,
                   Move best) {
  const int tolerance = std::abs(scores[best]) < kProvedScore ? 100 : 0;
  MoveSet near = 0;
  for (const Move move : Members(rules.legal_moves(position)))
    near |= scores[move] >= scores[best] - tolerance ? bit(move) : 0;
  const MoveSet blocks = near & rules.blocking_moves(position);
  return scores[best] <= -kProvedScore && blocks != 0 ? blocks : near;
}

TEST(AlphaBeta, AtAFixedDepthItIsPlainMinimaxAndTakesTheLowestOnATie) {
  const KInARow rules(6, 7, 4, true);
  for (const int noise : {2, 900}) {
    Noise evaluator(noise);
    const auto search = AlphaBeta::make(rules, evaluator);
    for (const Position position : late_positions(rules, 38)) {
      for (int depth = 1; depth <= 4; ++depth) {
        const SearchResult result = search_in(*search, rules, position, {.depth = depth}, true);
        std::vector<int> expected(rules.moves());
        const MoveSet legal = rules.legal_moves(position);
        for (const Move move : Members(legal))
          expected[move] =
              -plain_minimax(rules, evaluator, rules.after_move(position, move), depth - 1);
        const Move best = best_move(legal, as_floats(expected));
        ASSERT_EQ(result.move, best);
        if (result.depth < depth) continue;  // It was proved sooner.
        ASSERT_EQ(result.scores, expected);

        ASSERT_EQ(search_in(*search, rules, position, {.depth = depth, .tolerance = 100}).near_best,
                  list_of(within_100(rules, position, expected, best)));
      }
    }
  }
}

TEST(AlphaBeta, ACountOfNodesIsKeptAndGivesOneAnswerWhateverCameBefore) {
  const BitboardRules rules = BitboardRules::parse("connect4");
  Noise evaluator(900);
  const auto used = AlphaBeta::make(rules, evaluator);
  const SearchLimits limits{.nodes = 3000, .selective = true};
  for (const Position position : late_positions(rules, 38)) {
    const SearchResult fresh =
        search_in(*AlphaBeta::make(rules, evaluator), rules, position, limits);
    const SearchResult again = search_in(*used, rules, position, limits, true);
    ASSERT_LE(fresh.nodes, 3000);
    ASSERT_EQ(std::tie(again.move, again.depth, again.nodes, again.line),
              std::tie(fresh.move, fresh.depth, fresh.nodes, fresh.line));
    Position along = position;
    for (const Move move : fresh.line) {
      ASSERT_TRUE(has(rules.legal_moves(along), move));
      along = rules.play(along, move).position;
    }
  }
}

}  // namespace
}  // namespace noughts
