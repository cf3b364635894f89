#pragma once

#include <memory>
#include <optional>

#include "infer/player.hpp"
#include "model/value_network.hpp"
#include "search/alpha_beta.hpp"

namespace noughts {

/// Searches with an evaluator. Its values run from -1, the worst loss, to 1, the best win.
class SearchPlayer final : public Player {
 public:
  struct Style {
    SearchLimits limits;
    /// Whether it takes the time to give each move's value. Otherwise only its own move has one.
    bool all_values = false;
  };

  SearchPlayer(std::string name, ValueNetwork network, const Style& style);
  /// With its game's rule of thumb or, if `blind`, with nothing but the ends of games.
  SearchPlayer(std::string name, const Rules& rules, bool blind, const Style& style);

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] const ValueNetwork* value_network() const override {
    return network_ ? &*network_ : nullptr;
  }
  [[nodiscard]] bool is_random() const override {
    return style_.limits.tolerance || Player::is_random();
  }
  [[nodiscard]] double seconds_a_move() const override;
  Evaluation evaluate(const Turn& turn) override;

 private:
  std::optional<ValueNetwork> network_;
  std::unique_ptr<Evaluator> evaluator_;
  std::unique_ptr<AlphaBeta> search_;
  Style style_;
};

}  // namespace noughts
