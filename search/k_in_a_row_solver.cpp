#include "search/k_in_a_row_solver.hpp"

#include <algorithm>

namespace noughts {
namespace {

constexpr int kScoreLimit = kMaxCells;

struct ThreateningMove {
  int promise;
  Bitboard cell;
  Bitboard threats;
};

/// The score of winning with the next move.
int winning_score(const KInARow& rules, Position position) {
  return (rules.cells() + 1 - position.marks()) / 2;
}

}  // namespace

KInARowSolver::KInARowSolver(const KInARow& rules)
    : Solver(rules), rules_(rules), transpositions_(std::min(rules.cells() + 5, 22)) {
  for (const Bitboard line : rules.lines()) {
    for (const int cell : Members(line)) ++lines_through_[cell];
  }
}

int KInARowSolver::move_score(Position position, Move move) {
  const Position child = rules_.after_move(position, move);
  if (!is_over(rules_, child)) return -exact_score(child);
  return rules_.margin(child) == 0 ? 0 : winning_score(rules_, position);
}

int KInARowSolver::move_score_at_depth(Position position, Move move, int depth) {
  const Position child = rules_.after_move(position, move);
  if (rules_.margin(child) != 0) return winning_score(rules_, position);
  return -look_ahead(child, depth - 1, -kScoreLimit, kScoreLimit);
}

int KInARowSolver::look_ahead(Position position, int depth, int alpha, int beta) {
  const Bitboard playable = rules_.playable(position.occupied());
  if (depth == 0 || playable == 0) return 0;
  if ((rules_.completing(position.mover) & playable) != 0) return winning_score(rules_, position);
  if (depth == 1) return 0;
  count_position();

  for (const int cell : Members(playable)) {
    alpha =
        std::max(alpha, -look_ahead(KInARow::after(position, bit(cell)), depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

bool KInARowSolver::move_reaches(Position position, Move move, int score) {
  const Position child = rules_.after_move(position, move);
  if (is_over(rules_, child))
    return (rules_.margin(child) == 0 ? 0 : winning_score(rules_, position)) >= score;
  if (rules_.winning_moves(child) != 0) return -winning_score(rules_, child) >= score;
  const Bitboard threats = rules_.completing(child.opponent) & ~child.occupied();
  return search(child, threats, child.marks(), 1 - score) <= -score;
}

int KInARowSolver::exact_score(Position position) {
  int high = winning_score(rules_, position);
  if (rules_.winning_moves(position) != 0) return high;
  int low = -high;
  const Bitboard threats = rules_.completing(position.opponent) & ~position.occupied();
  while (low < high) {
    // Goals far from 0 are settled within a few moves, so lean towards them.
    int middle = low + (high - low) / 2;
    middle = middle <= 0 ? std::min(middle, low / 2) : std::max(middle, high / 2);
    const int bound = search(position, threats, position.marks(), middle + 1);
    (bound <= middle ? high : low) = bound;
  }
  return low;
}

/// Decides whether the score is at least `goal`. A result of `goal` or more is a lower bound on the
/// score, and a smaller one an upper bound. The mover must have no winning move; `threats` are the
/// free cells that would complete a line for the opponent.
int KInARowSolver::search(Position position, Bitboard threats, int marks, int goal) {
  count_position();
  const int free = rules_.cells() - marks;
  const Bitboard safe = rules_.safe(rules_.playable(position.occupied()), threats);
  if (safe == 0) return -free / 2;
  if (free <= 2) return 0;

  int low = -(free - 2) / 2;
  int high = (free - 1) / 2;
  Entry& entry = transpositions_.at(position);
  if (low < goal && goal <= high && entry.position == position) {
    low = std::max(low, entry.above_lowest - kScoreLimit);
    high = std::min(high, kScoreLimit - entry.below_highest);
  }
  if (low >= goal) return low;
  if (high < goal) return high;

  std::array<ThreateningMove, kMaxCells> order;  // Only `count` are used
  int count = 0;
  for (const int cell : Members(safe)) {
    const Position child = KInARow::after(position, bit(cell));
    __builtin_prefetch(&transpositions_.at(child));
    const Bitboard made = rules_.completing(child.opponent) & ~child.occupied();
    const ThreateningMove candidate{64 * size_of(made) + lines_through_[cell], bit(cell), made};
    int at = count++;
    for (; at > 0 && order[at - 1].promise < candidate.promise; --at) order[at] = order[at - 1];
    order[at] = candidate;
  }

  int best = -kScoreLimit;
  for (int i = 0; i < count && best < goal; ++i) {
    best = std::max(best, -search(KInARow::after(position, order[i].cell), order[i].threats,
                                  marks + 1, 1 - goal));
  }
  (best >= goal ? low : high) = best;
  entry = {position, static_cast<std::uint8_t>(low + kScoreLimit),
           static_cast<std::uint8_t>(kScoreLimit - high)};
  return best;
}

}  // namespace noughts
