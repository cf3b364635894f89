#include "infer/search_player.hpp"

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

}  // namespace

SearchPlayer::SearchPlayer(std::string name, ValueNetwork network, const Style& style)
    : Player(std::move(name), network.rules),
      network_(std::move(network)),
      evaluator_(std::make_unique<ValueEvaluator>(*network_)),
      search_(with_exact_endings(rules(), AlphaBeta::make(rules(), *evaluator_))),
      style_(style) {}

SearchPlayer::SearchPlayer(std::string name, const Rules& rules, bool blind, const Style& style)
    : Player(std::move(name), rules),
      evaluator_(std::make_unique<RuleOfThumb>(rules, blind)),
      search_(with_exact_endings(rules, AlphaBeta::make(rules, *evaluator_))),
      style_(style) {}

double SearchPlayer::seconds_a_move() const {
  return std::isfinite(style_.limits.seconds) && !rules().is_small() ? style_.limits.seconds : 0;
}

Evaluation SearchPlayer::evaluate(const Turn& turn) {
  SearchLimits limits = style_.limits;
  limits.seconds = allowed_of(limits.seconds);
  SearchResult result = search_->search(turn.position, limits, style_.all_values);
  Evaluation evaluation{
      .move = result.move,
      .values = std::vector<float>(result.scores.size()),
      .undecided = style_.all_values ? 0 : rules().legal_moves(turn.position) & ~result.near_best,
      .choices = result.near_best,
      .search = {{result.depth, result.nodes, std::move(result.line)}}};
  std::ranges::transform(result.scores, evaluation.values.begin(), value_of_score);
  return evaluation;
}

}  // namespace noughts
