#include "search/wide_boards.hpp"

#include "search/best_first.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

class WideBoards final : public AlphaBeta {
 public:
  WideBoards(RulesFile rules, Evaluator<RulesFile::Position>& evaluator,
             std::unique_ptr<AlphaBeta> search)
      : rules_(std::move(rules)), evaluator_(evaluator), search_(std::move(search)) {}

  SearchResult search(const Game& game, const SearchLimits& limits, bool all_scores) override {
    if (!limits.selective || limits.turns || limits.depth < kMaxCells ||
        !Shortlist(rules_, rules_.moves()).suits(game.move_count()))
      return search_->search(game, limits, all_scores);

    const Stopwatch stopwatch;
    BestFirst<RulesFile> tree(rules_, game.position_in<RulesFile>(), game.side(), limits.nodes);
    std::vector<int> scores;
    while (tree.grow()) {
      scores.clear();
      for (const auto& next : tree.unjudged()) scores.push_back(evaluator_.score(next.position));
      tree.take_scores(scores);
      if (stopwatch.is_past(limits.seconds)) break;
    }
    tree.check_its_choice();
    return tree.result();
  }

 private:
  RulesFile rules_;
  Evaluator<RulesFile::Position>& evaluator_;
  std::unique_ptr<AlphaBeta> search_;
};

}  // namespace

std::unique_ptr<AlphaBeta> best_first_on_wide_boards(const RulesFile& rules,
                                                     Evaluator<RulesFile::Position>& evaluator,
                                                     std::unique_ptr<AlphaBeta> search) {
  return std::make_unique<WideBoards>(rules, evaluator, std::move(search));
}

}  // namespace noughts
