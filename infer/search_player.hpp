#pragma once

#include <memory>
#include <optional>

#include "infer/player.hpp"
#include "model/value_network.hpp"
#include "search/alpha_beta.hpp"

namespace noughts {

/// From a value for each legal move to one for each number of a move.
[[nodiscard]] std::vector<float> by_number(const Rules& rules, const Game& game,
                                           const std::vector<float>& values);
[[nodiscard]] Evaluation evaluation_of(const Rules& rules, const Game& game, SearchResult result,
                                       bool all_values);

/// Searches with an evaluator: within its limits or, if it has a skill, as that does. Its values
/// run from -1, the worst loss, to 1, the best win.
class SearchPlayer final : public Player {
 public:
  SearchPlayer(std::string name, ValueNetwork network, const SearchLimits& limits);
  /// With its game's rule of thumb or, if `blind`, with nothing but the ends of games.
  SearchPlayer(std::string name, const BitboardRules& rules, bool blind,
               const SearchLimits& limits);

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] const ValueNetwork* value_network() const override {
    return network_ ? &*network_ : nullptr;
  }
  [[nodiscard]] bool is_random() const override { return skill() || Player::is_random(); }
  [[nodiscard]] double seconds_a_move() const override;
  Evaluation evaluate(const Game& game) override;

 private:
  template <typename AnyEvaluator>
  void search_with(const auto& rules, AnyEvaluator evaluator);
  std::optional<ValueNetwork> network_;
  /// Of whatever type its game needs.
  std::shared_ptr<void> evaluator_;
  std::unique_ptr<AlphaBeta> search_;
  SearchLimits limits_;
};

/// Plays many random games from each position, and needs nothing but the rules.
class MctsPlayer final : public Player {
 public:
  static constexpr std::uint64_t kUsualPlayouts = 1000;

  /// Of `limits`, only the nodes, which are its playouts, and the seconds count.
  MctsPlayer(const Rules& rules, const SearchLimits& limits = {.nodes = kUsualPlayouts})
      : Player("mcts", rules), limits_(limits) {}

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] bool is_random() const override { return true; }
  [[nodiscard]] bool samples() const override { return true; }
  void reseed(std::uint64_t seed) override { random_ = Random(seed); }
  [[nodiscard]] double seconds_a_move() const override {
    return std::isfinite(limits_.seconds) ? limits_.seconds : 0;
  }
  Evaluation evaluate(const Game& game) override;

 private:
  SearchLimits limits_;
  Random random_{0};
};

}  // namespace noughts
