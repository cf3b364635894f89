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
  SearchPlayer(std::string name, ValueNetwork network, const SearchLimits& limits);
  /// With its game's rule of thumb or, if `blind`, with nothing but the ends of games.
  SearchPlayer(std::string name, const Rules& rules, bool blind, const SearchLimits& limits);

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] const ValueNetwork* value_network() const override {
    return network_ ? &*network_ : nullptr;
  }
  [[nodiscard]] bool is_random() const override { return limits_.tolerance || Player::is_random(); }
  [[nodiscard]] double seconds_a_move() const override;
  Evaluation evaluate(const Turn& turn) override;

 private:
  std::optional<ValueNetwork> network_;
  std::unique_ptr<Evaluator> evaluator_;
  std::unique_ptr<AlphaBeta> search_;
  SearchLimits limits_;
};

}  // namespace noughts
