#include "model/patterns.hpp"

#include <algorithm>
#include <map>

#include "game/symmetry.hpp"

namespace noughts {
namespace {

constexpr std::int32_t kNoRow = WindowRows::kNoRow;

int power_of_three(int exponent) { return exponent == 0 ? 1 : 3 * power_of_three(exponent - 1); }

/// Of `cell` in the contents of `cells`.
int power_in(Bitboard cells, int cell) { return power_of_three(size_of(cells & (bit(cell) - 1))); }

/// All that `cells` can hold, in the order of their numbers in base 3.
std::vector<Position> patterns_of(Bitboard cells) {
  std::vector<Position> all(1);
  for (const int cell : Members(cells)) {
    const std::size_t count = all.size();
    for (std::size_t i = 0; i < count; ++i)
      all.push_back({all[i].mover | bit(cell), all[i].opponent});
    for (std::size_t i = 0; i < count; ++i)
      all.push_back({all[i].mover, all[i].opponent | bit(cell)});
  }
  return all;
}

/// For each pattern of a window, how far its row is from the window's first.
std::vector<std::int32_t> offsets_of(const Window& window, const Symmetries& symmetries) {
  std::vector<int> mirrors;
  for (int symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
    if (window.rows == Window::kShared && symmetries.apply(symmetry, window.cells) == window.cells)
      mirrors.push_back(symmetry);
  }
  const auto number_of = [&](Position pattern) {
    int number = 0;
    for (const int cell : Members(pattern.occupied()))
      number += power_in(window.cells, cell) * (has(pattern.mover, cell) ? 1 : 2);
    return static_cast<std::size_t>(number);
  };

  const std::vector<Position> patterns = patterns_of(window.cells);
  std::vector<std::int32_t> offsets(patterns.size(), kNoRow);
  std::int32_t count = 0;
  for (std::size_t number = 1; number < patterns.size(); ++number) {
    const Position pattern = patterns[number];
    if (window.rows == Window::kLine) {
      const auto bits = static_cast<std::int32_t>(pattern.occupied());
      if (pattern.opponent == 0) offsets[number] = bits - 1;
      if (pattern.mover == 0) offsets[number] = static_cast<std::int32_t>(window.cells) + bits - 1;
    } else if (offsets[number] == kNoRow) {
      for (const int mirror : mirrors)
        offsets[number_of(symmetries.apply(mirror, pattern))] = count;
      offsets[number] = count++;
    }
  }
  return offsets;
}

}  // namespace

Patterns::Patterns(const BitboardRules& rules)
    : WindowRows(rules.cells()), rules_(rules), planes_(rules.planes()) {
  /// What the windows of one shape have in common.
  struct Shape {
    int first_offset;
    int rows;
    int first_row;
  };
  std::map<std::pair<Bitboard, Window::Rows>, Shape> shapes;
  const Symmetries symmetries(rules);

  for (const Window& window : rules.windows()) {
    const bool shared = window.rows == Window::kShared;
    const int turn = shared ? symmetries.to_canonical({window.cells, 0}) : 0;
    const Bitboard turned = symmetries.apply(turn, window.cells);
    const Window form{shared ? turned : bit(size_of(turned)) - 1, window.rows};

    const auto [entry, is_new] = shapes.try_emplace({form.cells, form.rows});
    Shape& shape = entry->second;
    if (is_new) {
      const std::vector<std::int32_t> offsets = offsets_of(form, symmetries);
      shape = {add_offsets(offsets), std::ranges::max(offsets) + 1};
    }
    if (is_new || !shared) shape.first_row = std::exchange(window_rows_, window_rows_ + shape.rows);

    add_window(shape.first_offset, shape.first_row);
    for (const int cell : Members(window.cells))
      add_cell(cell, power_in(turned, symmetries.image(turn, cell)));
  }
}

Patterns::Contents Patterns::contents_of(Position position) const {
  Contents contents = empty_board();
  for (const int cell : Members(position.occupied()))
    put(contents, cell, has(position.mover, cell) ? 1 : 2);
  return contents;
}

void Patterns::append_rows(Position position, std::vector<PickedRow>& rows) const {
  append_rows_of(contents_of(position), rows);
  int plane = first_plane(position);
  for (const Bitboard cells : rules_.feature_planes(position)) {
    for (const int cell : Members(cells)) rows.push_back(first_row_of_plane(plane) + cell);
    ++plane;
  }
}

}  // namespace noughts
