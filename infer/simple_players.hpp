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
  Evaluation evaluate(const Game& /*game*/) override { return {}; }
};

/// Plays by its game's rule of thumb.
class HeuristicPlayer final : public Player {
 public:
  explicit HeuristicPlayer(const BitboardRules& rules) : Player("heuristic", rules) {}
  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  Evaluation evaluate(const Game& game) override {
    const std::vector<float> scores = bitboards().rate_moves(game.position());
    return {best_move(bitboards().legal_moves(game.position()), scores), scores};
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
  [[nodiscard]] bool lacks(const Game& game) const override {
    return !table_.contains(game.turn());
  }
  Evaluation evaluate(const Game& game) override {
    if (lacks(game)) return {.move = -1};
    const MoveSet moves = table_.at(game.turn());
    return {.move = lowest(moves), .choices = list_of(moves)};
  }

 private:
  MoveTable table_;
  bool has_choices_;
};

}  // namespace noughts
