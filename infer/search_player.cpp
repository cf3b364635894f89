#include "infer/search_player.hpp"

#include <array>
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

/// Where the margin counts, a proved result has the value of its margin. The search takes any
/// proved win before an estimate, and any estimate before a proved loss, so the estimates stay
/// between.
std::vector<float> values_of(const Rules& rules, const std::vector<int>& scores) {
  const auto is_margin = [&](int score) {
    return counts_margin(rules) && std::abs(score) > kProvedScore;
  };
  std::vector<float> values(scores.size());
  std::array<float, 2> room{1, 1};  // For estimates below 0, and above.
  for (std::size_t move = 0; move < scores.size(); ++move) {
    if (!is_margin(scores[move])) continue;
    values[move] = value_of_score(scores[move] % kProvedScore * rules.points_per_margin());
    float& side = room[scores[move] > 0 ? 1 : 0];
    side = std::min(side, std::abs(values[move]));
  }
  for (std::size_t move = 0; move < scores.size(); ++move) {
    if (!is_margin(scores[move]))
      values[move] = value_of_score(scores[move]) * room[scores[move] > 0 ? 1 : 0];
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
  SearchResult result = search_->search(turn.position, limits_, gives_all_values());
  return {
      .move = result.move,
      .values = values_of(rules(), result.scores),
      .undecided = gives_all_values() ? 0 : rules().legal_moves(turn.position) & ~result.near_best,
      .choices = result.near_best,
      .search = {{result.depth, result.nodes, std::move(result.line)}}};
}

}  // namespace noughts
