#include "train/labels/move_graph.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noughts {
namespace {

/// What a position is worth to the side to move, judged by the moves seen.
struct Worth {
  /// 0 for a draw. A win is above 0, and higher the sooner it comes; a loss is its negative.
  int score = 0;
  /// The mover's chance to win by best moves, if the opponent picks uniformly.
  double mover_wins = 0;
  /// The opponent's chance to win by best moves, if the mover picks uniformly.
  double opponent_wins = 0;
};

Worth worth_at_end(const KInARow& rules, Position position) {
  if (rules.margin(position) == 0) return {};
  return {position.marks() - rules.cells() - 1, 0, 1};
}

}  // namespace

void MoveGraph::add(Position position, MoveSet moves) {
  if (symmetries_) {
    const int symmetry = symmetries_->to_canonical(position);
    position = symmetries_->apply(symmetry, position);
    moves = symmetries_->with_twins(position, symmetries_->apply(symmetry, moves));
  }
  seen_[position] |= moves;
}

void MoveGraph::add(const GameRecord& game) {
  for_each_move(rules_, game, [&](const Turn& turn, Move move) { add(turn.position, bit(move)); });
}

void MoveGraph::merge_symmetric() {
  if (symmetries_) return;
  symmetries_.emplace(rules_);
  for (const auto& [position, moves] : std::exchange(seen_, {})) add(position, moves);
}

std::vector<Example> MoveGraph::examples() const {
  std::vector<Example> all;
  all.reserve(seen_.size());
  for (const auto& [position, moves] : seen_) all.push_back({position, moves});
  std::sort(all.begin(), all.end(), [](const Example& a, const Example& b) {
    return std::pair(a.position.marks(), a.position) < std::pair(b.position.marks(), b.position);
  });
  return all;
}

std::vector<Example> MoveGraph::back_up() const {
  std::vector<Example> all = examples();
  std::unordered_map<Position, Worth> worths;
  for (std::size_t left = all.size(); left > 0; --left) {
    Example& example = all[left - 1];
    const MoveSet seen = std::exchange(example.labels, 0);
    Worth worth{-kMaxCells - 1};
    for (const Move move : Members(seen)) {
      const Position child = rules_.after_move(example.position, move);
      const Worth reply = is_over(rules_, child)
                              ? worth_at_end(rules_, child)
                              : worths.at(symmetries_ ? symmetries_->canonical(child) : child);
      worth.opponent_wins += reply.mover_wins / size_of(seen);

      const double gain = reply.opponent_wins - worth.mover_wins;
      const bool level = -reply.score == worth.score;
      const bool by_chance = level && worth.score == 0 && std::abs(gain) > 1e-12;
      if (-reply.score > worth.score || (by_chance && gain > 0)) {
        example.labels = bit(move);
        worth.score = -reply.score;
        worth.mover_wins = reply.opponent_wins;
      } else if (level && !by_chance) {
        example.labels |= bit(move);
        worth.mover_wins = std::max(worth.mover_wins, reply.opponent_wins);
      }
    }
    worths[example.position] = worth;
  }
  return all;
}

std::uint64_t MoveGraph::moves_unseen() const {
  std::uint64_t count = 0;
  for (const auto& [position, moves] : seen_)
    count += size_of(rules_.open_moves(position) & ~moves);
  return count;
}

}  // namespace noughts
