#include "search/alpha_beta.hpp"

#include <algorithm>
#include <array>

#include "search/transpositions.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

constexpr int kInfinity = 30'000;
/// In a selective search, a move is searched one move less deep for each so much that its estimate
/// lies below the best one's, or below the score that it has to beat.
constexpr int kGapPerReduction = 64;
/// From this depth on, it pays to estimate all the moves in order to try the best first.
constexpr int kDepthWorthOrdering = 3;

struct OutOfBudget {};

struct Candidate {
  Move move;
  int promise;
  int reduction = 0;
};

template <GameRules G>
class Search final : public AlphaBeta {
 public:
  Search(const G& game, Evaluator& evaluator) : game_(game), evaluator_(evaluator) {
    for (int cell = 0; cell < game.cells(); ++cell) cell_worth_[cell] = game.cell_worth(cell);
  }

  SearchResult search(Position position, const SearchLimits& limits, bool all_scores) override {
    transpositions_.start_search();
    stopwatch_ = {};
    nodes_ = 0;
    limits_ = {.selective = limits.selective, .tolerance = limits.tolerance};
    SearchResult result{.scores = std::vector<int>(game_.moves())};
    search_root(position, 1, result);

    limits_ = limits;
    try {
      const int deepest = std::min(limits.depth, free_cells(position));
      // The first win that is found is the soonest, but it may not be the largest.
      while (result.depth < deepest &&
             (counts_margin(game_) || std::abs(result.scores[result.move]) < kProvedScore)) {
        search_root(position, result.depth + 1, result);
      }
    } catch (const OutOfBudget&) {
      // The result so far stands.
    }
    if (limits.tolerance) block_even_if_lost(position, result);
    result.nodes = nodes_;
    result.line = expected_line(position, result);

    limits_ = {.selective = limits.selective};
    for (const Move move :
         Members(all_scores ? game_.legal_moves(position) & ~result.near_best : 0)) {
      const int best = result.scores[result.move];
      result.scores[move] =
          std::min(best, score_move(position, move, result.depth - 1, -kInfinity, best));
    }
    return result;
  }

 private:
  [[nodiscard]] int free_cells(Position position) const { return game_.cells() - position.marks(); }

  /// Takes the moves in the order of their last scores. If the budget runs out, a move that has
  /// already beaten the last depth's best takes its place.
  void search_root(Position position, int depth, SearchResult& result) {
    std::vector<Move> order;
    for (const Move move : Members(game_.legal_moves(position))) order.push_back(move);
    std::ranges::stable_sort(order, std::greater(), [&](Move move) {
      return std::pair(has(result.near_best, move), result.scores[move]);
    });

    std::vector<int> scores(game_.moves());
    Move best = order.front();
    scores[best] = score_move(position, best, depth - 1, -kInfinity, kInfinity);
    for (const Move move : std::span(order).subspan(1)) {
      const int to_beat =
          limits_.tolerance ? least_near(scores[best]) - 1 : scores[best] - (move < best ? 1 : 0);
      scores[move] = score_move(position, move, depth - 1, to_beat, to_beat + 1);
      if (scores[move] <= to_beat) continue;
      if (depth > 1) scores[move] = score_move(position, move, depth - 1, to_beat, kInfinity);
      if (std::pair(scores[move], best) <= std::pair(scores[best], move)) continue;
      best = move;
      if (limits_.tolerance) continue;
      result.near_best = bit(result.move = best);
      result.scores[best] = scores[best];
    }

    result.near_best = bit(result.move = best);
    for (const Move move : order) {
      if (limits_.tolerance && scores[move] >= least_near(scores[best]))
        result.near_best |= bit(move);
    }
    result.scores = std::move(scores);
    result.depth = depth;
  }

  /// Where every move loses at once, all have one score. A person would still block.
  void block_even_if_lost(Position position, SearchResult& result) const {
    if (counts_margin(game_) || result.scores[result.move] > -kProvedScore) return;
    const MoveSet blocks = result.near_best & game_.blocking_moves(position);
    if (blocks != 0) result.move = lowest(result.near_best = blocks);
  }

  /// No estimate is near a proved result, and nor is a later win or an earlier loss.
  [[nodiscard]] int least_near(int best) const {
    return std::abs(best) >= kProvedScore ? best : best - limits_.tolerance.value();
  }

  int score_move(Position position, Move move, int depth, int alpha, int beta) {
    const Child child = game_.play(position, move);
    return child.same_mover ? score(child.position, depth, alpha, beta)
                            : -score(child.position, depth, -beta, -alpha);
  }

  /// Exact if it lies between `alpha` and `beta`, and otherwise a bound on that side.
  int score(Position position, int depth, int alpha, int beta) {
    if (nodes_ >= limits_.nodes || (++nodes_ % 128 == 0 && stopwatch_.is_past(limits_.seconds)))
      throw OutOfBudget();
    MoveSet moves = game_.legal_moves(position);
    if (moves == 0) return final_score(position);
    if (depth <= 0)
      return std::clamp(evaluator_.score(position), -kLargestEstimate, kLargestEstimate);

    if (!counts_margin(game_)) moves = worth_trying(position, moves, depth);
    if (size_of(moves) == 1) {
      transpositions_.at(position).best_move = lowest(moves);
      return score_move(position, lowest(moves), limits_.selective ? depth : depth - 1, alpha,
                        beta);
    }

    const Transpositions::Entry known = transpositions_.at(position);
    if (limits_.selective ? known.depth >= depth : known.depth == depth) {
      if (known.low >= beta || known.low == known.high) return known.low;
      if (known.high <= alpha) return known.high;
    }
    const auto [best, best_move] = best_of(position, moves, known.best_move, depth, alpha, beta);
    Transpositions::Entry& entry = transpositions_.at(position);
    entry.low = best > alpha ? best : -kInfinity;
    entry.high = best < beta ? best : kInfinity;
    entry.depth = depth;
    entry.best_move = best > alpha ? best_move : known.best_move;
    return best;
  }

  /// Where all wins are alike, none is better than one at once, and no loss is worse.
  [[nodiscard]] MoveSet worth_trying(Position position, MoveSet legal, int depth) const {
    if (const MoveSet wins = game_.winning_moves(position); wins != 0) return bit(lowest(wins));
    if (depth < 2 && !limits_.selective) return legal;
    const MoveSet safe = game_.safe_moves(position);
    return safe != 0 ? safe : bit(lowest(legal));
  }

  /// After the first move, it only asks whether each of the others is better, which is cheaper.
  std::pair<int, Move> best_of(Position position, MoveSet moves, Move first, int depth, int alpha,
                               int beta) {
    std::array<Candidate, kMaxCells> room;
    std::pair best{-kInfinity, first};
    for (const auto [move, promise, reduction] :
         in_order(position, moves, first, depth, alpha, room)) {
      int found = kInfinity;
      if (best.first > -kInfinity && depth > 1) {
        const int left = depth - 1 - reduction;
        found = left > 0 ? score_move(position, move, left, alpha, alpha + 1) : promise;
      }
      if (found > alpha && (found == kInfinity || found < beta || reduction > 0)) {
        found = score_move(position, move, depth - 1, alpha, beta);
      }
      if (found > best.first) best = {found, move};
      alpha = std::max(alpha, found);
      if (alpha >= beta) break;
    }
    return best;
  }

  /// `first`, and then the others by their estimates or, near the horizon, by the worth of
  /// their cells.
  std::span<Candidate> in_order(Position position, MoveSet moves, Move first, int depth, int alpha,
                                std::span<Candidate> room) {
    const bool estimates = depth >= kDepthWorthOrdering;
    std::size_t count = 0;
    for (const Move move : Members(moves)) {
      const Candidate next{move, estimates ? estimate_of(game_.play(position, move))
                                           : cell_worth_[game_.cell_of(position, move)]};
      std::size_t at = count++;
      for (; at > 0 && room[at - 1].promise < next.promise; --at) room[at] = room[at - 1];
      room[at] = next;
    }
    const std::span<Candidate> order = room.first(count);
    if (estimates && limits_.selective && depth < free_cells(position)) {
      const int goal = std::max(order[0].promise, alpha);
      for (Candidate& candidate : order)
        candidate.reduction = (goal - candidate.promise) / kGapPerReduction;
    }
    if (const auto known = std::ranges::find(order, first, &Candidate::move);
        known != order.end()) {
      std::rotate(order.begin(), known, known + 1);
    }
    return order;
  }

  int estimate_of(Child child) {
    if (!transpositions_.at(child.position).has_estimate) {
      const int estimate = score(child.position, 0, -kInfinity, kInfinity);
      Transpositions::Entry& entry = transpositions_.at(child.position);
      entry.estimate = estimate;
      entry.has_estimate = true;
    }
    return child.for_parent(transpositions_.at(child.position).estimate + 0);
  }

  [[nodiscard]] int final_score(Position position) const {
    const int margin = game_.margin(position);
    if (margin == 0) return 0;
    const int size =
        kProvedScore + std::abs(margin) + (counts_margin(game_) ? 0 : free_cells(position));
    return margin > 0 ? size : -size;
  }

  std::vector<Move> expected_line(Position position, const SearchResult& result) {
    std::vector<Move> line{result.move};
    while (result.depth > 1) {
      position = game_.play(position, line.back()).position;
      const Move next = transpositions_.at(position).best_move;
      if (next < 0) break;
      line.push_back(next);
    }
    return line;
  }

  G game_;
  Evaluator& evaluator_;
  std::array<int, kMaxCells> cell_worth_{};
  Transpositions transpositions_;
  SearchLimits limits_;
  std::uint64_t nodes_ = 0;
  Stopwatch stopwatch_;
};

}  // namespace

std::unique_ptr<AlphaBeta> AlphaBeta::make(const Rules& rules, Evaluator& evaluator) {
  return rules.visit([&]<typename G>(const G& game) -> std::unique_ptr<AlphaBeta> {
    return std::make_unique<Search<G>>(game, evaluator);
  });
}

}  // namespace noughts
