#include "game/othello.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr std::array<std::pair<int, int>, 4> kHeadings{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// At most `count` cells from `cell` on, as far as the board goes.
Bitboard run_from(const Grid& grid, int cell, int down, int right, int count) {
  Bitboard run = 0;
  for (int i = 0; i < count; ++i) {
    const std::optional<int> next =
        grid.cell_at(cell / grid.columns() + i * down, cell % grid.columns() + i * right);
    if (next) run |= bit(*next);
  }
  return run;
}

}  // namespace

Othello::Geometry::Geometry(const Grid& grid) : board(grid.all_cells()) {
  const int size = grid.rows();
  for (const int cell : Members(board)) {
    const bool top_or_bottom = cell < size || cell >= grid.cells() - size;
    const bool left_or_right = cell % size == 0 || cell % size == size - 1;
    if (!left_or_right) inner_columns |= bit(cell);
    if (top_or_bottom || left_or_right) edges |= bit(cell);
    if (top_or_bottom && left_or_right) corners |= bit(cell);
    for (std::size_t i = 0; i < kHeadings.size(); ++i) {
      const auto [down, right] = kHeadings[i];
      rays_up[cell][i] = run_from(grid, cell, down, right, size) ^ bit(cell);
      rays_down[cell][i] = run_from(grid, cell, -down, -right, size) ^ bit(cell);
      neighbours[cell] |=
          run_from(grid, cell, down, right, 2) ^ run_from(grid, cell, -down, -right, 2);
    }
  }
}

Othello::Othello(int size) : BitboardGrid(size, size) {
  if (size != 4 && size != 6 && size != 8)
    fail("an Othello board has 4, 6 or 8 rows, not {}.", size);
  static const std::array geometries{Geometry({4, 4}), Geometry({6, 6}), Geometry({8, 8})};
  geometry_ = &geometries[size / 2 - 2];
}

std::optional<Othello> Othello::parse(std::string_view name) {
  for (const std::string_view word : {"othello", "reversi"}) {
    if (name == word) return Othello();
    if (name.size() == word.size() + 1 && name.starts_with(word) && is_digit(name.back()))
      return Othello(name.back() - '0');
  }
  return std::nullopt;
}

std::string Othello::name() const {
  return rows() == 8 ? "othello" : "othello" + std::to_string(rows());
}

std::string Othello::move_name(Move move, int first_cell) const {
  return move >= 0 && move < cells() ? cell_name(move) : std::to_string(move + first_cell);
}

Position Othello::start() const {
  const int top_left = (rows() / 2 - 1) * (columns() + 1);
  return {bit(top_left + 1) | bit(top_left + columns()),
          bit(top_left) | bit(top_left + columns() + 1)};
}

MoveSet Othello::winning_moves(Position position) const {
  MoveSet wins = 0;
  for (const Move move : Members(legal_moves(position))) {
    const Position next = play(position, move).position;
    if (legal_moves(next) == 0 && margin(next) < 0) wins |= bit(move);
  }
  return wins;
}

MoveSet Othello::safe_moves(Position position) const {
  MoveSet safe = 0;
  for (const Move move : Members(legal_moves(position))) {
    const Child child = play(position, move);
    if (child.same_mover || winning_moves(child.position) == 0) safe |= bit(move);
  }
  return safe;
}

std::vector<float> Othello::rate_moves(Position position) const {
  std::vector<float> scores(moves());
  for (const Move move : Members(legal_moves(position))) {
    const Child child = play(position, move);
    const int score = legal_moves(child.position) == 0
                          ? points_per_margin() * margin(child.position)
                          : estimate(child.position);
    scores[move] =
        static_cast<float>(child.for_parent(score)) / static_cast<float>(points_per_margin());
  }
  return scores;
}

Bitboard Othello::around(Bitboard cells) const {
  Bitboard near = 0;
  for (const int cell : Members(cells)) near |= geometry_->neighbours[cell];
  return near;
}

int Othello::worth_of(Bitboard discs, Bitboard occupied) const {
  const Bitboard risky = discs & around(corners() & ~occupied);
  return 160 * size_of(discs & corners()) + 8 * size_of(discs & geometry_->edges) -
         32 * size_of(risky) - 48 * size_of(risky & ~geometry_->edges);
}

int Othello::estimate(Position position) const {
  const int mobility = size_of(legal_moves(position)) - size_of(legal_moves(passed(position)));
  return worth_of(position.mover, position.occupied()) -
         worth_of(position.opponent, position.occupied()) + 16 * mobility;
}

std::vector<Window> Othello::windows() const {
  std::vector<Window> all;
  const auto add = [&](Bitboard cells) { all.push_back({cells, Window::kShared}); };
  for (const auto& [down, right] : kHeadings) {
    for (const int cell : Members(all_cells())) {
      if (const Bitboard run = run_from(*this, cell, down, right, 4); size_of(run) == 4) add(run);
    }
  }
  for (const int corner : Members(corners())) {
    // Towards the middle of the board.
    const int down = corner < columns() ? 1 : -1;
    const int right = corner % columns() == 0 ? 1 : -1;
    const auto across = [&](int cell, int count) { return run_from(*this, cell, 0, right, count); };
    const auto along = [&](int cell, int count) { return run_from(*this, cell, down, 0, count); };
    add(down == right ? across(corner, columns()) : along(corner, rows()));  // One edge each.
    add(across(corner, 3) | across(corner + down * columns(), 3));
    add(along(corner, 3) | along(corner + right, 3));
  }
  return all;
}

std::optional<std::string> Othello::why_unreachable(Bitboard x, Bitboard o,
                                                    const BoardOptions& options) const {
  Bitboard joined = start().occupied();
  if (const Bitboard empty = joined & ~(x | o); empty != 0) {
    return fmt::format("{} is empty, but the four cells in the middle hold discs from the start.",
                       cell_name(lowest(empty)));
  }
  for (Bitboard last = joined; last != 0; joined |= last) last = around(last) & (x | o) & ~joined;
  if (joined == (x | o) || options.allow_unreachable) return std::nullopt;
  return fmt::format(
      "the disc on {} is apart from the others, which no game can reach. Use --allow-unreachable "
      "to answer anyway.",
      cell_name(lowest((x | o) & ~joined)));
}

Board Othello::board_of(Bitboard x, Bitboard o, const BoardOptions& options) const {
  const Mark mover = options.to_move.value_or(size_of(x | o) % 2 == 0 ? Mark::kX : Mark::kO);
  const Turn turn = mover == Mark::kX ? Turn({x, o}, Side::kFirst) : Turn({o, x}, Side::kSecond);
  if (legal_moves(turn.position) == 0 && legal_moves(passed(turn.position)) != 0)
    return {{passed(turn.position), other(turn.side)}};
  return {turn};
}

}  // namespace noughts
