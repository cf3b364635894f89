#include "infer/function_player.hpp"

#include <cmath>
#include <deque>
#include <map>

#include "game/observation.hpp"
#include "infer/search_player.hpp"
#include "search/best_first.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

/// About the most observations for one call, and the most nodes for the searches that share it.
constexpr std::size_t kObservationsPerCall = 8192;
constexpr std::uint64_t kNodesAtOnce = 5'000'000;
/// What a search takes the worst of a position's scores to give away, beside the best.
constexpr double kCostOfTheWorstScore = 256;

/// Collects positions, and asks the function about all of them at once.
template <GameRules G>
class Question {
 public:
  Question(const G& game, const Player& player, const ObservationFunction& function)
      : game_(game),
        name_(player.name()),
        function_(function),
        size_(1UL * observation_planes(player.rules()) * game.cells()) {}

  void add(const typename G::Position& position, Side side) {
    observations_.resize(++count_ * size_);
    write_observation(game_, position, side, side, std::span(observations_).last(size_));
  }

  void ask() {
    if (count_ == 0) return;
    answers_ = function_.call(observations_, count_);
    width_ = answers_.size() / count_;
    const bool fits = width_ * count_ == answers_.size() &&
                      (std::cmp_equal(width_, game_.moves()) || (width_ == 1 && gives_values()));
    if (fits) return;
    fail("{} returned {} for {}. It must return {} for each{}.", printable(name_),
         count_of(answers_.size(), "number"), count_of(count_, "observation"), game_.moves(),
         gives_values() ? ", or one value" : "");
  }

  [[nodiscard]] bool gives_values() const { return function_.gives == Gives::kValues; }
  [[nodiscard]] bool has_moves() const { return std::cmp_equal(width_, game_.moves()); }

  /// The answer for the next position, in the order of add(): for each legal move, or else one.
  std::vector<double> take(const typename G::Position& position) {
    const std::span<const double> row = std::span(answers_).subspan(taken_++ * width_, width_);
    std::vector<double> numbers;
    if (!has_moves()) numbers = {row[0]};
    if (has_moves()) {
      for (const Move move : game_.moves_from(position)) numbers.push_back(row[move]);
    }
    for (const double number : numbers) {
      if (gives_values() ? std::abs(number) <= 1 : number < HUGE_VAL) continue;
      fail("{} returned {}, where {}.", printable(name_),
           std::isnan(number) ? "NaN" : fmt::format("{:g}", number),
           gives_values() ? "a value must be from -1 to 1. A tanh at the end of a network does that"
                          : "the score of a legal move must be a finite number, or -inf");
    }
    return numbers;
  }

 private:
  const G& game_;
  const std::string& name_;
  const ObservationFunction& function_;
  std::size_t size_;
  std::vector<std::int8_t> observations_;
  std::size_t count_ = 0;
  std::vector<double> answers_;
  std::size_t width_ = 0;
  std::size_t taken_ = 0;
};

/// The search of one game.
template <GameRules G>
class Inquiry {
 public:
  Inquiry(const G& rules, const Game& game, std::uint64_t nodes)
      : rules_(rules), tree_(rules, game.position_in<G>(), game.side(), nodes) {}

  /// Adds its next positions. False if it has ended.
  bool grow(Question<G>& question) {
    goes_on_ = goes_on_ && tree_.grow();
    if (!goes_on_) return false;
    for (const auto& next : tree_.unjudged()) question.add(next.position, next.side);
    return true;
  }

  /// Scores say nothing of who is ahead. So a move is worth what its position was, less the more
  /// its score falls short of the best, and the search finds out where that leads to a result.
  void take_answers(Question<G>& question) {
    if (!goes_on_) return;
    std::vector<int> scores;
    for (const auto& next : tree_.unjudged()) {
      const std::vector<double> numbers = question.take(next.position);
      if (question.gives_values()) {
        scores.push_back(score_of_value(std::ranges::max(numbers)));
        continue;
      }
      const int worth = tree_.score_of_leaf() - costs_.at(rules_.key(tree_.leaf())).at(next.move);
      scores.push_back(next.same_mover ? worth : -worth);
      note_scores(next.position, numbers);
    }
    tree_.take_scores(scores);
  }

  void note_scores(const typename G::Position& position, const std::vector<double>& scores) {
    const double best = std::ranges::max(scores);
    double worst = best;
    for (const double score : scores) worst = std::isfinite(score) ? std::min(worst, score) : worst;
    std::map<Move, int>& costs = costs_[rules_.key(position)];
    auto score = scores.begin();
    for (const Move move : rules_.moves_from(position)) {
      const double share = *score == best   ? 0
                           : *score < worst ? 2
                                            : (best - *score) / (best - worst);
      costs[move] = static_cast<int>(std::ceil(kCostOfTheWorstScore * share));
      ++score;
    }
  }

  [[nodiscard]] BestFirst<G>& tree() { return tree_; }

 private:
  const G& rules_;
  BestFirst<G> tree_;
  bool goes_on_ = true;
  std::map<PositionKey, std::map<Move, int>> costs_;
};

class FunctionPlayer final : public Player {
 public:
  FunctionPlayer(std::string name, const Rules& rules, ObservationFunction function,
                 const std::optional<SearchLimits>& search)
      : Player(std::move(name), rules), function_(std::move(function)), search_(search) {}

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] bool takes_batches() const override { return true; }
  [[nodiscard]] double seconds_a_move() const override {
    return search_ && std::isfinite(search_->seconds) ? search_->seconds : 0;
  }
  Evaluation evaluate(const Game& game) override { return evaluate_all(std::array{&game}).front(); }

  std::vector<Evaluation> evaluate_all(GamePointers games) override {
    std::vector<Evaluation> all;
    while (!games.empty()) {
      const GamePointers some = games.first(games_at_once(games));
      games = games.subspan(some.size());
      rules().visit([&](const auto& rules) { evaluate_together(rules, some, all); });
    }
    return all;
  }

 private:
  [[nodiscard]] std::size_t games_at_once(GamePointers games) const {
    if (seconds_a_move() > 0) return 1;
    const std::size_t most =
        std::min<std::uint64_t>(games.size(), kNodesAtOnce / (search_ ? search_->nodes : 1));
    std::size_t count = 1;
    for (std::size_t moves = 0; count < most && moves < kObservationsPerCall; ++count)
      moves += games[count]->move_count();
    return count;
  }

  template <GameRules G>
  void evaluate_together(const G& rules, GamePointers games, std::vector<Evaluation>& all) {
    const Stopwatch stopwatch;
    std::deque<Inquiry<G>> inquiries;
    for (const Game* game : games)
      inquiries.emplace_back(rules, *game, search_ ? search_->nodes : 1);

    // A function that gives one value for a position says nothing of its moves.
    if (function_.gives == Gives::kScores || (!search_ && may_have_moves_)) {
      Question<G> question(rules, *this, function_);
      for (const Game* game : games) question.add(game->position_in<G>(), game->side());
      question.ask();
      may_have_moves_ = question.has_moves();
      for (std::size_t i = 0; i < games.size() && may_have_moves_; ++i) {
        const std::vector<double> numbers = question.take(games[i]->position_in<G>());
        search_ ? inquiries[i].note_scores(games[i]->position_in<G>(), numbers)
                : all.push_back(best_of(*games[i], numbers));
      }
      if (!search_ && may_have_moves_) return;
    }

    for (bool goes_on = true; goes_on;) {
      Question<G> question(rules, *this, function_);
      goes_on = false;
      for (Inquiry<G>& inquiry : inquiries) goes_on = inquiry.grow(question) || goes_on;
      question.ask();
      for (Inquiry<G>& inquiry : inquiries) inquiry.take_answers(question);
      goes_on = !stopwatch.is_past(search_.value_or(SearchLimits()).seconds) && goes_on;
    }
    for (std::size_t i = 0; i < games.size(); ++i) {
      BestFirst<G>& tree = inquiries[i].tree();
      if (search_) tree.check_its_choice();
      all.push_back(evaluation_of(this->rules(), *games[i], tree.result(), gives_all_values()));
    }
  }

  /// `numbers` has one for each legal move.
  [[nodiscard]] Evaluation best_of(const Game& game, const std::vector<double>& numbers) const {
    Evaluation evaluation{.move =
                              game.nth_move(std::ranges::max_element(numbers) - numbers.begin())};
    if (gives_all_values())
      evaluation.values = by_number(rules(), game, {numbers.begin(), numbers.end()});
    return evaluation;
  }

  ObservationFunction function_;
  std::optional<SearchLimits> search_;
  /// Until its first answer has shown otherwise.
  bool may_have_moves_ = true;
};

}  // namespace

std::unique_ptr<Player> make_function_player(std::string name, const Rules& rules,
                                             ObservationFunction function,
                                             const std::optional<SearchLimits>& search) {
  if (search && search->depth < kMaxCells) fail("a function takes nodes or time, but no depth.");
  return std::make_unique<FunctionPlayer>(std::move(name), rules, std::move(function), search);
}

}  // namespace noughts
