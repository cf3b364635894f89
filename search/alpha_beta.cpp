#include "search/alpha_beta.hpp"

#include <algorithm>
#include <numeric>

#include "search/move_lore.hpp"
#include "search/transpositions.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

constexpr int kInfinity = 30'000;
struct OutOfBudget {};

struct Candidate {
  Move move;
  int promise;
  int reduction = 0;
};

template <GameRules G>
class Search final : public AlphaBeta {
 public:
  using Position = typename G::Position;
  using Lore = MoveLore<G>;

  Search(G game, Evaluator<Position>& evaluator)
      : game_(std::move(game)), evaluator_(evaluator), lore_(game_) {}

  SearchResult search(const Game& game, const SearchLimits& limits, bool all_scores) override {
    const Position& position = game.position_in<G>();
    const MoveList moves = game.legal_moves();
    transpositions_.start_search();
    lore_.forget();
    stopwatch_ = {};
    nodes_ = 0;

    SearchResult result{.scores = std::vector<int>(moves.size())};
    const auto best_score = [&] {
      return result.scores[std::ranges::find(moves, result.move) - moves.begin()];
    };
    start({.selective = limits.selective, .tolerance = limits.tolerance, .turns = limits.turns});
    search_root(position, moves, 1, result);
    try {
      const int deepest = std::min(limits.depth, game_.moves_left(position));
      // The first win that is found is the soonest, but it may not be the largest.
      while (result.depth < deepest && (BitboardGame<G> || met_horizon_) &&
             (counts_margin(game_) || std::abs(best_score()) < kProvedScore)) {
        start(limits);
        search_root(position, moves, result.depth + 1, result);
      }
    } catch (const OutOfBudget&) {
      // The result so far stands.
    }
    const int best = best_score();
    result.is_exact = result.is_exact || (!counts_margin(game_) && std::abs(best) >= kProvedScore);
    if (limits.tolerance && !counts_margin(game_) && best <= -kProvedScore)
      block_even_if_lost(position, result);
    result.nodes = nodes_;

    start({.selective = limits.selective, .turns = limits.turns});
    result.line = expected_line(position, result);
    // Deeper rounds may have pruned less, but they went no further than the turns allow.
    if (limits.turns) result.depth = std::min(result.depth, static_cast<int>(result.line.size()));
    if (all_scores) score_the_others(position, moves, limits, best, result);
    return result;
  }

 private:
  /// At the root, which a search that ran out of budget has not come back to.
  void start(const SearchLimits& limits) {
    limits_ = limits;
    turns_ = 0;
    met_horizon_ = false;
    candidates_.clear();
  }

  /// Takes the moves in the order of their last scores. If the budget runs out, a move that has
  /// already beaten the last depth's best takes its place.
  void search_root(const Position& position, const MoveList& moves, int depth,
                   SearchResult& result) {
    std::vector<std::size_t> order(moves.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
      return std::pair(contains(result.near_best, moves[i]), result.scores[i]);
    });

    std::vector<int> scores(moves.size());
    std::size_t best = order.front();
    scores[best] = score_move(position, moves[best], depth - 1, -kInfinity, kInfinity);
    for (const std::size_t i : std::span(order).subspan(1)) {
      const int to_beat =
          limits_.tolerance ? least_near(scores[best]) - 1 : scores[best] - (i < best ? 1 : 0);
      scores[i] = score_move(position, moves[i], depth - 1, to_beat, to_beat + 1);
      if (scores[i] <= to_beat) continue;
      if (depth > 1) scores[i] = score_move(position, moves[i], depth - 1, to_beat, kInfinity);
      if (std::pair(scores[i], best) <= std::pair(scores[best], i)) continue;
      best = i;
      if (limits_.tolerance) continue;
      result.near_best = {result.move = moves[best]};
      result.scores[best] = scores[best];
    }

    result.move = moves[best];
    result.near_best.clear();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (i == best || (limits_.tolerance && scores[i] >= least_near(scores[best])))
        result.near_best.push_back(moves[i]);
    }
    result.scores = std::move(scores);
    result.depth = depth;
    result.is_exact = !BitboardGame<G> && !met_horizon_ && !limits_.turns;
  }

  /// In a rules file, whose moves may be hundreds, a selective search does this within its limits
  /// once more, and so perhaps less deep.
  void score_the_others(const Position& position, const MoveList& moves, const SearchLimits& limits,
                        int best, SearchResult& result) {
    const bool deepens = !BitboardGame<G> && limits.selective;
    stopwatch_ = {};
    nodes_ = 0;
    try {
      for (int depth = deepens ? 1 : result.depth; depth <= result.depth; ++depth) {
        std::vector<int> scores = result.scores;
        for (std::size_t i = 0; i < moves.size(); ++i) {
          if (!contains(result.near_best, moves[i]))
            scores[i] = std::min(best, score_move(position, moves[i], depth - 1, -kInfinity, best));
        }
        result.scores = std::move(scores);
        limits_ = limits;
      }
    } catch (const OutOfBudget&) {
      // Those of the last depth stand.
    }
  }

  /// Where every move loses at once, all have one score. A person would still block.
  void block_even_if_lost(const Position& position, SearchResult& result) const {
    const auto blocks = [&](Move move) { return lore_.blocks(position, move); };
    if (std::ranges::none_of(result.near_best, blocks)) return;
    std::erase_if(result.near_best, std::not_fn(blocks));
    result.move = result.near_best.front();
  }

  /// No estimate is near a proved result, and nor is a later win or an earlier loss.
  [[nodiscard]] int least_near(int best) const {
    return std::abs(best) >= kProvedScore ? best : best - limits_.tolerance.value();
  }

  int score_move(const Position& position, Move move, int depth, int alpha, int beta) {
    const auto child = game_.play(position, move);
    if (child.same_mover) return score(child.position, depth, alpha, beta);
    ++turns_;
    const int found = -score(child.position, depth, -beta, -alpha);
    --turns_;
    return found;
  }

  /// Exact if it lies between `alpha` and `beta`, and otherwise a bound on that side.
  int score(const Position& position, int depth, int alpha, int beta) {
    if (depth <= 0 || turns_ == limits_.turns) {
      met_horizon_ = met_horizon_ ||
                     (!BitboardGame<G> && turns_ != limits_.turns && !game_.has_ended(position));
      return estimate(position);
    }
    count_node();
    if (const std::optional<int> clear = clear_estimate(position, depth, alpha, beta))
      return *clear;
    auto legal = game_.moves_from(position);
    if (legal.empty()) return score_of_result(game_, position);
    const auto moves =
        lore_.worth_trying(position, std::move(legal), depth >= 2 || limits_.selective);
    const PositionKey key = key_of(position);
    if (moves.size() == 1) {
      transpositions_.at(key).best_move = moves[0];
      return score_move(position, moves[0], limits_.selective ? depth : depth - 1, alpha, beta);
    }

    const Transpositions::Entry known = transpositions_.at(key);
    if (limits_.selective ? known.depth >= depth : known.depth == depth) {
      if (known.low >= beta || known.low == known.high) return known.low;
      if (known.high <= alpha) return known.high;
    }
    const auto [best, best_move] = best_of(position, moves, known.best_move, depth, alpha, beta);
    Transpositions::Entry& entry = transpositions_.at(key);
    entry.low = best > alpha ? best : -kInfinity;
    entry.high = best < beta ? best : kInfinity;
    entry.depth = depth;
    entry.best_move = best > alpha ? best_move : known.best_move;
    return best;
  }

  /// A selective search that only asks on which side of a score a position lies takes the
  /// estimate's word for it, if that is far enough away.
  std::optional<int> clear_estimate(const Position& position, int depth, int alpha, int beta) {
    if (Lore::kSwingPerMove == 0 || !limits_.selective || beta != alpha + 1 ||
        std::abs(beta) >= kProvedScore || game_.has_ended(position))
      return std::nullopt;
    const int own = estimate_of({position, true});
    if (own - Lore::kSwingPerMove * depth < beta && own + Lore::kSwingPerMove * depth > alpha)
      return std::nullopt;
    met_horizon_ = true;
    return own;
  }

  /// After the first move, it only asks whether each of the others is better, which is cheaper.
  std::pair<int, Move> best_of(const Position& position, const typename G::Moves& moves, Move first,
                               int depth, int alpha, int beta) {
    const std::size_t below = candidates_.size();
    push_in_order(position, moves, first, depth, alpha);
    std::pair best{-kInfinity, first};
    for (std::size_t i = below; i < below + moves.size(); ++i) {
      const auto [move, promise, reduction] = candidates_[i];
      int found = kInfinity;
      if (best.first > -kInfinity && depth > 1) {
        const int left = depth - 1 - reduction;
        found = left > 0 ? score_move(position, move, left, alpha, alpha + 1) : promise;
        met_horizon_ = met_horizon_ || (left <= 0 && std::abs(promise) < kProvedScore);
      }
      if (found > alpha && (found == kInfinity || found < beta || reduction > 0)) {
        found = score_move(position, move, depth - 1, alpha, beta);
      }
      if (found > best.first) best = {found, move};
      alpha = std::max(alpha, found);
      if (alpha >= beta) break;
    }
    if (alpha >= beta) lore_.note_cutoff(position, best.second, depth);
    candidates_.resize(below);
    return best;
  }

  /// `first`, and then the others by their estimates or, near the horizon, by what is known of
  /// them.
  void push_in_order(const Position& position, const typename G::Moves& moves, Move first,
                     int depth, int alpha) {
    const bool estimates = depth >= Lore::kDepthWorthOrdering;
    candidates_.resize(candidates_.size() + moves.size());
    const std::span<Candidate> order = std::span(candidates_).last(moves.size());
    std::size_t count = 0;
    for (const Move move : moves) {
      const Candidate next{move, estimates ? estimate_of(game_.play(position, move))
                                           : lore_.promise(position, move)};
      std::size_t at = count++;
      for (; at > 0 && order[at - 1].promise < next.promise; --at) order[at] = order[at - 1];
      order[at] = next;
    }
    if (estimates && limits_.selective && depth < game_.moves_left(position)) {
      const int goal = std::max(order[0].promise, alpha);
      for (Candidate& candidate : order)
        candidate.reduction = (goal - candidate.promise) / Lore::kGapPerReduction;
    }
    if (const auto known = std::ranges::find(order, first, &Candidate::move);
        known != order.end()) {
      std::rotate(order.begin(), known, known + 1);
    }
  }

  int estimate(const Position& position) {
    count_node();
    if (game_.has_ended(position)) return score_of_result(game_, position);
    return std::clamp(evaluator_.score(position), -kLargestEstimate, kLargestEstimate);
  }

  int estimate_of(const ChildOf<Position>& child) {
    Transpositions::Entry& entry = transpositions_.at(game_.key(child.position));
    if (!entry.has_estimate) {
      entry.estimate = estimate(child.position);
      entry.has_estimate = true;
    }
    return child.for_parent(entry.estimate + 0);
  }

  void count_node() {
    if (nodes_ >= limits_.nodes || (++nodes_ % 128 == 0 && stopwatch_.is_past(limits_.seconds)))
      throw OutOfBudget();
  }

  /// Under a limit on turns, a score also depends on how many have passed.
  [[nodiscard]] PositionKey key_of(const Position& position) const {
    PositionKey key = game_.key(position);
    if (limits_.turns) key.high += turns_;
    return key;
  }

  std::vector<Move> expected_line(Position position, const SearchResult& result) {
    std::vector<Move> line{result.move};
    while (result.depth > 1) {
      auto child = game_.play(position, line.back());
      position = std::move(child.position);
      turns_ += child.same_mover ? 0 : 1;
      const Move next = transpositions_.at(key_of(position)).best_move;
      if (!contains(game_.moves_from(position), next)) break;
      line.push_back(next);
    }
    turns_ = 0;
    return line;
  }

  G game_;
  Evaluator<Position>& evaluator_;
  Lore lore_;
  Transpositions transpositions_;
  /// The moves of each position on the way from the root, one list after another.
  std::vector<Candidate> candidates_;
  SearchLimits limits_;
  /// That have ended on the way from the root.
  int turns_ = 0;
  /// Whether a deeper search than the last could see more.
  bool met_horizon_ = false;
  std::uint64_t nodes_ = 0;
  Stopwatch stopwatch_;
};

}  // namespace

std::unique_ptr<AlphaBeta> AlphaBeta::make(const BitboardRules& rules,
                                           Evaluator<Position>& evaluator) {
  return rules.visit([&]<typename G>(const G& game) -> std::unique_ptr<AlphaBeta> {
    return std::make_unique<Search<G>>(game, evaluator);
  });
}

std::unique_ptr<AlphaBeta> AlphaBeta::make(const RulesFile& rules,
                                           Evaluator<RulesFile::Position>& evaluator) {
  return std::make_unique<Search<RulesFile>>(rules, evaluator);
}

}  // namespace noughts
