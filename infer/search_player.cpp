#include "infer/search_player.hpp"

#include <algorithm>
#include <cmath>

#include "model/value_evaluator.hpp"
#include "search/endgame.hpp"

namespace noughts {
namespace {

class RuleOfThumb final : public Evaluator {
 public:
  RuleOfThumb(const Rules& rules, bool blind) : rules_(rules), blind_(blind) {}
  int score(Position position) override { return blind_ ? 0 : rules_.estimate(position); }

 private:
  Rules rules_;
  bool blind_;
};

/// Values in the order of the scores. Where the margin counts, the largest proved win has 1 and the
/// largest proved loss -1, and a smaller one lies a step nearer to 0 for each point less. The
/// search takes any proved win before an estimate, and any estimate before a proved loss, so the
/// estimates are scaled to stay between them.
std::vector<float> values_of(const Rules& rules, const std::vector<int>& scores) {
  constexpr float kStep = 0.5F / kMaxCells;
  std::vector<float> values(scores.size());
  std::ranges::transform(scores, values.begin(), value_of_score);
  if (!counts_margin(rules)) return values;
  for (const int sign : {-1, 1}) {
    std::vector<int> proved;
    for (const int score : scores) {
      if (sign * score > kProvedScore) proved.push_back(sign * score);
    }
    if (proved.empty()) continue;
    const std::ranges::minmax_result<int> range = std::ranges::minmax(proved);
    for (std::size_t move = 0; move < scores.size(); ++move) {
      const int steps = range.max - std::max(sign * scores[move], range.min);
      if (sign * scores[move] > 0) values[move] *= 1 - kStep * static_cast<float>(steps);
    }
  }
  return values;
}

}  // namespace

SearchPlayer::SearchPlayer(std::string name, ValueNetwork network, const SearchLimits& limits)
    : Player(std::move(name), network.rules),
      network_(std::move(network)),
      evaluator_(std::make_unique<ValueEvaluator>(*network_)),
      search_(with_exact_endings(rules(), AlphaBeta::make(rules(), *evaluator_))),
      limits_(limits) {}

SearchPlayer::SearchPlayer(std::string name, const Rules& rules, bool blind,
                           const SearchLimits& limits)
    : Player(std::move(name), rules),
      evaluator_(std::make_unique<RuleOfThumb>(rules, blind)),
      search_(with_exact_endings(rules, AlphaBeta::make(rules, *evaluator_))),
      limits_(limits) {}

double SearchPlayer::seconds_a_move() const {
  return std::isfinite(limits_.seconds) && !rules().is_small() ? limits_.seconds : 0;
}

Evaluation SearchPlayer::evaluate(const Turn& turn) {
  SearchLimits limits = limits_;
  limits.seconds = allowed_of(limits.seconds);
  SearchResult result = search_->search(turn.position, limits, gives_all_values());
  return {
      .move = result.move,
      .values = values_of(rules(), result.scores),
      .undecided = gives_all_values() ? 0 : rules().legal_moves(turn.position) & ~result.near_best,
      .choices = result.near_best,
      .search = {{result.depth, result.nodes, std::move(result.line)}}};
}

}  // namespace noughts
