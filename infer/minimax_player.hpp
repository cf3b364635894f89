#pragma once

#include "infer/player.hpp"
#include "search/solver.hpp"

namespace noughts {

/// With a depth, it looks that many moves ahead and takes whatever lies beyond for a draw. With
/// none, it plays perfectly where the solver finishes within `seconds`, and otherwise looks as far
/// as the time allows. Small boards have no time limit, so their moves never depend on the clock.
class MinimaxPlayer final : public Player {
 public:
  MinimaxPlayer(std::string name, const BitboardRules& rules, std::optional<int> depth,
                double seconds);

  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  [[nodiscard]] double seconds_a_move() const override {
    return depth_ || bitboards().is_small() ? 0 : seconds_;
  }
  Evaluation evaluate(const Game& game) override;

 private:
  Evaluation deepen(Position position, int deepest);

  std::optional<int> depth_;
  double seconds_;
  std::unique_ptr<Solver> solver_;
  Stopwatch stopwatch_;
};

}  // namespace noughts
