#include "search/endgame.hpp"

#include <cmath>

#include "search/solver.hpp"

namespace noughts {
namespace {

/// About what the solver needs for three in four endings with so many free cells, and how many
/// positions it visits in a second.
double likely_positions(int free) { return std::pow(2.25, free); }
constexpr double kPositionsPerSecond = 1e7;

int proved_score(int margin) {
  if (margin == 0) return 0;
  return margin > 0 ? margin + kProvedScore : margin - kProvedScore;
}

class ExactEndings final : public AlphaBeta {
 public:
  ExactEndings(const BitboardRules& rules, std::unique_ptr<AlphaBeta> search)
      : rules_(rules), search_(std::move(search)), solver_(Solver::make(rules)) {}

  SearchResult search(const Game& game, const SearchLimits& limits, bool all_scores) override {
    const Position position = game.position();
    const int free = rules_.cells() - position.marks();
    const Budget budget{0.75 * limits.seconds, limits.nodes / 4 * 3};
    if (!limits.selective || limits.depth < free ||
        likely_positions(free) >
            std::min(static_cast<double>(budget.positions), budget.seconds * kPositionsPerSecond))
      return search_->search(game, limits, all_scores);

    const Stopwatch stopwatch;
    const std::optional<std::pair<Move, int>> best = solver_->best_move(position, budget);
    const std::uint64_t visited = solver_->visited();
    if (!best) {
      SearchLimits rest = limits;
      rest.nodes -= visited;
      rest.seconds -= stopwatch.seconds();
      SearchResult result = search_->search(game, rest, all_scores);
      result.nodes += visited;
      return result;
    }

    const auto [move, margin] = *best;
    const std::vector<int> margins =
        all_scores ? solver_->move_scores(position).value() : std::vector(rules_.moves(), margin);
    std::vector<int> scores;
    for (const Move legal : game.legal_moves()) scores.push_back(proved_score(margins[legal]));
    return {move, {move}, scores, free, true, visited, {move}};
  }

 private:
  BitboardRules rules_;
  std::unique_ptr<AlphaBeta> search_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace

std::unique_ptr<AlphaBeta> with_exact_endings(const BitboardRules& rules,
                                              std::unique_ptr<AlphaBeta> search) {
  return std::make_unique<ExactEndings>(rules, std::move(search));
}

}  // namespace noughts
