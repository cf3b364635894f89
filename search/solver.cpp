#include "search/solver.hpp"

#include <algorithm>

#include "search/k_in_a_row_solver.hpp"
#include "search/othello_solver.hpp"

namespace noughts {
namespace {

std::unique_ptr<Solver> solver_of(const KInARow& game) {
  return std::make_unique<KInARowSolver>(game);
}
std::unique_ptr<Solver> solver_of(const Othello& game) {
  return std::make_unique<OthelloSolver>(game);
}

}  // namespace

int moves_to_end(const Grid& grid, Position position, int score) {
  const int free = grid.cells() - position.marks();
  if (score == 0) return free;
  return score > 0 ? 2 * ((free + 1) / 2 - score) + 1 : 2 * (free / 2 + score) + 2;
}

std::string result_word(int score) {
  if (score == 0) return "draw";
  return score > 0 ? "win" : "loss";
}

RankedMoves RankedMoves::of(MoveSet legal, std::vector<int> scores) {
  RankedMoves ranked{.score = scores[lowest(legal)]};
  for (const Move move : Members(legal)) ranked.score = std::max(ranked.score, scores[move]);
  for (const Move move : Members(legal)) {
    if (scores[move] > 0) ranked.winning |= bit(move);
    if (scores[move] >= 0) ranked.not_losing |= bit(move);
    if (scores[move] == ranked.score) ranked.quickest |= bit(move);
  }
  ranked.margins = std::move(scores);
  return ranked;
}

std::unique_ptr<Solver> Solver::make(const BitboardRules& rules) {
  return rules.visit([](const auto& game) { return solver_of(game); });
}

template <typename Work>
auto Solver::within(Budget budget, const Work& work) -> std::optional<decltype(work())> {
  budget_ = budget;
  visited_ = 0;
  stopwatch_ = {};
  start();
  try {
    return work();
  } catch (const OutOfBudget&) {
    return std::nullopt;
  }
}

template <typename Score>
std::optional<std::vector<int>> Solver::score_each(Position position, Budget budget,
                                                   const Score& score) {
  return within(budget, [&] {
    std::vector<int> scores(rules_.moves());
    for (const Move move : Members(rules_.legal_moves(position))) scores[move] = score(move);
    return scores;
  });
}

std::optional<int> Solver::score(Position position, Budget budget) {
  return within(budget, [&] { return exact_score(position); });
}

std::optional<std::vector<int>> Solver::move_scores(Position position, Budget budget) {
  return score_each(position, budget, [&](Move move) { return move_score(position, move); });
}

std::optional<std::vector<int>> Solver::scores_at_depth(Position position, int depth,
                                                        Budget budget) {
  return score_each(position, budget,
                    [&](Move move) { return move_score_at_depth(position, move, depth); });
}

std::optional<RankedMoves> Solver::rank_moves(Position position, Budget budget) {
  const MoveSet legal = rules_.legal_moves(position);
  if (counts_margin(rules_)) {
    const std::optional<std::vector<int>> scores = move_scores(position, budget);
    return scores ? std::optional(RankedMoves::of(legal, *scores)) : std::nullopt;
  }
  return within(budget, [&] {
    RankedMoves ranked{exact_score(position)};
    for (const Move move : Members(legal)) {
      const bool quickest = move_reaches(position, move, ranked.score);
      const bool wins = ranked.score > 0 && (quickest || move_reaches(position, move, 1));
      if (quickest) ranked.quickest |= bit(move);
      if (wins) ranked.winning |= bit(move);
      if (wins || (ranked.score >= 0 && move_reaches(position, move, 0)))
        ranked.not_losing |= bit(move);
    }
    return ranked;
  });
}

std::optional<std::pair<Move, int>> Solver::best_move(Position position, Budget budget) {
  return within(budget, [&] {
    const int best = exact_score(position);
    MoveSet moves = rules_.legal_moves(position);
    while (size_of(moves) > 1 && !move_reaches(position, lowest(moves), best)) moves &= moves - 1;
    return std::pair(lowest(moves), best);
  });
}

}  // namespace noughts
