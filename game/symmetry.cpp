#include "game/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace noughts {

int image_of_cell(const Grid& grid, int symmetry, int cell) {
  int row = cell / grid.columns();
  int column = cell % grid.columns();
  if (has(symmetry, 0)) column = grid.columns() - 1 - column;
  if (has(symmetry, 1)) row = grid.rows() - 1 - row;
  if (has(symmetry, 2)) std::swap(row, column);
  return row * grid.columns() + column;
}

Symmetries::Symmetries(const BitboardRules& rules) : rules_(rules) {
  images_.resize(rules.symmetries());
  for (int symmetry = 0; symmetry < size(); ++symmetry) {
    for (int cell = 0; cell < rules.cells(); ++cell)
      images_[symmetry][cell] = image_of_cell(rules, symmetry, cell);
  }
}

std::uint64_t Symmetries::apply(int symmetry, std::uint64_t set) const {
  if (symmetry == 0) return set;
  std::uint64_t moved = 0;
  for (const int cell : Members(set)) moved |= bit(image(symmetry, cell));
  return moved;
}

int Symmetries::to_canonical(Position position) const {
  int best = 0;
  Position smallest = position;
  for (int symmetry = 1; symmetry < size(); ++symmetry) {
    if (const Position moved = apply(symmetry, position); moved < smallest) {
      smallest = moved;
      best = symmetry;
    }
  }
  return best;
}

MoveSet Symmetries::with_twins(Position position, MoveSet moves) const {
  const MoveSet others = rules_.legal_moves(position) & ~moves;
  if (others == 0) return moves;
  const auto leads_to = [&](Move move) {
    const Child child = rules_.play(position, move);
    return std::pair(canonical(child.position), child.same_mover);
  };
  std::vector<std::pair<Position, bool>> reached;
  for (const Move move : Members(moves)) reached.push_back(leads_to(move));
  for (const Move move : Members(others)) {
    if (std::count(reached.begin(), reached.end(), leads_to(move)) > 0) {
      moves |= bit(move);
    }
  }
  return moves;
}

}  // namespace noughts
