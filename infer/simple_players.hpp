#pragma once

#include <algorithm>

#include "game/move_choice.hpp"
#include "game/move_table.hpp"
#include "infer/player.hpp"

namespace noughts {

class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(const Rules& rules) : Player("random", rules) {}
  [[nodiscard]] bool is_random() const override { return true; }
  Evaluation evaluate(const Turn& /*turn*/) override { return {}; }
};

/// Plays by its game's rule of thumb.
class HeuristicPlayer final : public Player {
 public:
  explicit HeuristicPlayer(const Rules& rules) : Player("heuristic", rules) {}
  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  Evaluation evaluate(const Turn& turn) override {
    const std::vector<float> scores = rules().rate_moves(turn.position);
    return {best_move(rules().legal_moves(turn.position), scores), scores};
  }
};

/// Plays the moves of a file. Where a board has several, it picks among them uniformly.
class MoveTablePlayer final : public Player {
 public:
  MoveTablePlayer(std::string name, const Rules& rules, MoveTable table)
      : Player(std::move(name), rules),
        table_(std::move(table)),
        has_choices_(std::ranges::any_of(
            table_, [](const auto& entry) { return size_of(entry.second) > 1; })) {}

  [[nodiscard]] bool is_random() const override { return has_choices_ || Player::is_random(); }
  [[nodiscard]] bool lacks(const Turn& turn) const override { return !table_.contains(turn); }

  Evaluation evaluate(const Turn& turn) override {
    if (lacks(turn)) return {.move = -1};
    return {.move = lowest(table_.at(turn)), .choices = table_.at(turn)};
  }

 private:
  MoveTable table_;
  bool has_choices_;
};

}  // namespace noughts
