#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

#include "game/game_interface.hpp"

namespace noughts {

/// Picks the moves that are worth judging, where a piece may be put on any of very many cells. One
/// move changes little on such a board, so they are those that were among the best a moment ago,
/// for either side, and those near the last two moves.
class Shortlist {
 public:
  static constexpr std::size_t kKept = 8;
  /// One move of the line that is being played, and the best of those that it was chosen from.
  struct Step {
    Move move = 0;
    std::array<Move, kKept> best{};
  };

  /// `move_numbers` is GameRules::moves().
  Shortlist(const Grid& grid, int move_numbers) : grid_(grid), is_wanted_(move_numbers) {}

  /// Whether it would narrow so many moves. With fewer, a list would save too little.
  [[nodiscard]] bool suits(std::size_t moves) const {
    constexpr std::size_t kMany = 128;
    return moves > kMany && std::ssize(is_wanted_) == grid_.cells();
  }

  /// Takes the others out of `moves`. False if it has left them all.
  bool narrow(MoveList& moves, std::span<const Step> line) {
    if (!suits(moves.size()) || line.size() < 2) return false;
    std::ranges::fill(is_wanted_, 0);
    for (const Step& step : line) {
      for (const Move move : step.best) is_wanted_[move] = 1;
    }
    for (const Step& step : line.last(2)) want_near(step.move);
    if (std::ranges::none_of(moves, [&](Move move) { return is_wanted_[move] != 0; })) return false;
    std::erase_if(moves, [&](Move move) { return is_wanted_[move] == 0; });
    return true;
  }

 private:
  /// Two cells each way, and four along a line.
  void want_near(int cell) {
    for (int down = -4; down <= 4; ++down) {
      for (int right = -4; right <= 4; ++right) {
        const bool is_in_line = down == 0 || right == 0 || std::abs(down) == std::abs(right);
        if (!is_in_line && std::max(std::abs(down), std::abs(right)) > 2) continue;
        if (const auto near =
                grid_.cell_at(cell / grid_.columns() + down, cell % grid_.columns() + right))
          is_wanted_[*near] = 1;
      }
    }
  }

  Grid grid_;
  std::vector<char> is_wanted_;
};

}  // namespace noughts
