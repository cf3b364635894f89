#include "infer/search_player.hpp"

#include <algorithm>
#include <cmath>

#include "model/value_evaluator.hpp"
#include "search/endgame.hpp"
#include "search/mcts.hpp"
#include "search/skill.hpp"
#include "search/wide_boards.hpp"

namespace noughts {
namespace {

class RuleOfThumb final : public Evaluator<Position> {
 public:
  RuleOfThumb(const BitboardRules& rules, bool blind) : rules_(rules), blind_(blind) {}
  int score(const Position& position) override { return blind_ ? 0 : rules_.estimate(position); }

 private:
  BitboardRules rules_;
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

std::vector<float> by_number(const Rules& rules, const Game& game,
                             const std::vector<float>& values) {
  std::vector<float> all(rules.moves());
  auto value = values.begin();
  for (const Move move : game.legal_moves()) all[move] = *value++;
  return all;
}

Evaluation evaluation_of(const Rules& rules, const Game& game, SearchResult result,
                         bool all_values) {
  Evaluation evaluation{.move = result.move,
                        .choices = std::move(result.near_best),
                        .search = {{result.depth, result.nodes, std::move(result.line),
                                    std::ranges::max(result.scores), result.is_exact}}};
  if (all_values) evaluation.values = by_number(rules, game, values_of(rules, result.scores));
  return evaluation;
}

template <typename AnyEvaluator>
void SearchPlayer::search_with(const auto& rules, AnyEvaluator evaluator) {
  const auto kept = std::make_shared<AnyEvaluator>(std::move(evaluator));
  evaluator_ = kept;
  search_ = AlphaBeta::make(rules, *kept);
  if (counts_margin(rules)) search_ = with_exact_endings(bitboards(), std::move(search_));
  if constexpr (std::is_same_v<AnyEvaluator, FileEvaluator>)
    search_ = best_first_on_wide_boards(rules, *kept, std::move(search_));
}

SearchPlayer::SearchPlayer(std::string name, ValueNetwork network, const SearchLimits& limits)
    : Player(std::move(name), network.rules), network_(std::move(network)), limits_(limits) {
  rules().visit(
      [&]<typename G>(const G& game) { search_with(game, ValueEvaluatorOf<G>(*network_)); });
}

SearchPlayer::SearchPlayer(std::string name, const BitboardRules& rules, bool blind,
                           const SearchLimits& limits)
    : Player(std::move(name), rules), limits_(limits) {
  search_with(rules, RuleOfThumb(rules, blind));
}

double SearchPlayer::seconds_a_move() const {
  return std::isfinite(limits_.seconds) && !rules().is_small() ? limits_.seconds : 0;
}

Evaluation SearchPlayer::evaluate(const Game& game) {
  SearchLimits limits = limits_;
  limits.seconds = allowed_of(limits.seconds);
  SearchResult result =
      skill() ? search_with_skill(*search_, game, *skill(), limits.seconds / 2, gives_all_values())
              : search_->search(game, limits, gives_all_values());
  return evaluation_of(rules(), game, std::move(result), gives_all_values());
}

Evaluation MctsPlayer::evaluate(const Game& game) {
  const MctsResult result =
      search_by_playouts(game, limits_.nodes, allowed_of(limits_.seconds), random_);
  const MoveList moves = game.legal_moves();
  const float value = result.values[std::ranges::find(moves, result.move) - moves.begin()];
  return {
      .move = result.move,
      .values = gives_all_values() ? by_number(rules(), game, result.values) : std::vector<float>(),
      .search = {{static_cast<int>(result.line.size()), result.playouts, result.line,
                  score_of_value(value), result.is_exact}}};
}

}  // namespace noughts
