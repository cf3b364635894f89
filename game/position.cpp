#include "game/position.hpp"

#include <algorithm>

namespace noughts {

std::optional<Outcome> outcome_of(const Rules& rules, Position position) {
  if (rules.has_line(position.opponent)) {
    return position.first_to_move() ? Outcome::kSecondWins : Outcome::kFirstWins;
  }
  if (position.occupied() == rules.all_cells()) return Outcome::kDraw;
  return std::nullopt;
}

MoveSet legal_moves(const Rules& rules, Position position) {
  return rules.has_line(position.opponent) ? 0 : open_moves(rules, position);
}

MoveSet moves_onto(const Rules& rules, Position position, Bitboard cells) {
  MoveSet moves = 0;
  for (const int cell : Members(cells & rules.playable(position.occupied()))) {
    moves |= bit(rules.move_to(cell));
  }
  return moves;
}

MoveSet winning_moves(const Rules& rules, Position position) {
  return moves_onto(rules, position, rules.completing(position.mover));
}

MoveSet blocking_moves(const Rules& rules, Position position) {
  return moves_onto(rules, position, rules.completing(position.opponent));
}

Move best_move(MoveSet moves, std::span<const float> values) {
  Move best = lowest(moves);
  for (const Move move : Members(moves)) {
    if (values[move] > values[best]) best = move;
  }
  return best;
}

std::vector<Position> live_positions(const Rules& rules) {
  std::vector<Position> all;
  for (std::vector<Position> layer{Position()}; !layer.empty();) {
    all.insert(all.end(), layer.begin(), layer.end());
    std::vector<Position> next;
    for (const Position position : layer) {
      for (const Move move : Members(open_moves(rules, position))) {
        const Position child = play(rules, position, move);
        if (!outcome_of(rules, child)) next.push_back(child);
      }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    layer = std::move(next);
  }
  return all;
}

}  // namespace noughts
