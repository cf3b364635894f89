#include "model/file_patterns.hpp"

#include <algorithm>
#include <cstring>

namespace noughts {

bool FilePatterns::reads_moves() const {
  const auto follows_kind = [&](Side side) {
    return view_for(side, kOnlyButtons) != view_for(side, kCellsAndNoSteps) ||
           view_for(side, kSomeSteps) != view_for(side, kCellsAndNoSteps);
  };
  return follows_kind(Side::kFirst) || follows_kind(Side::kSecond) ||
         std::ranges::any_of(planes, [](int plane) { return plane < kFirstFeature; });
}

WindowRows FilePatterns::window_rows_of(int view, int digits) const {
  WindowRows table(cells());
  std::vector<int> starts(lookups.size(), -1);
  for (std::size_t window = 0; window < windows.size(); ++window) {
    const int lookup = views[view][window];
    if (starts[lookup] < 0) starts[lookup] = table.add_offsets(lookups[lookup]);
    table.add_window(starts[lookup], 0);
    int power = 1;
    for (const int cell : windows[window])
      table.add_cell(cell, std::exchange(power, power * digits));
  }
  return table;
}

FlatPatterns::FlatPatterns(const FilePatterns& patterns, const RulesDefinition& rules)
    : pieces(static_cast<int>(rules.pieces.size())),
      planes(pieces + kFirstFeature + 1 + rules.features),
      second_side_sources(rules.cells()) {
  for (const std::vector<int>& window : patterns.windows)
    window_size = std::max(window_size, static_cast<int>(window.size()));
  for (const std::vector<int>& window : patterns.windows) {
    int power = 1;
    for (const int cell : window) {
      cells.push_back(cell);
      powers.push_back(std::exchange(power, power * (pieces + 1)));
    }
    cells.resize(cells.size() + window_size - window.size());
    powers.resize(cells.size());
  }

  std::vector<int> start_of_lookup;
  for (const std::vector<int>& lookup : patterns.lookups) {
    start_of_lookup.push_back(static_cast<int>(rows.size()));
    rows.insert(rows.end(), lookup.begin(), lookup.end());
  }
  for (int cell = 0; cell < rules.cells(); ++cell)
    second_side_sources[patterns.second_side_cells[cell]] = cell;

  for (int view = 0; view < std::ssize(patterns.views); ++view) {
    for (const int lookup : patterns.views[view]) starts.push_back(start_of_lookup[lookup]);
    for (std::size_t place = 0; place < patterns.planes.size(); ++place) {
      // Rules that the model went on to learn may have fewer features.
      const int plane =
          pieces + patterns.planes[place] + (patterns.planes[place] >= kFirstFeature ? 1 : 0);
      if (plane >= planes) continue;
      if (view == 0) planes_read.push_back(plane);
      for (int cell = 0; cell < rules.cells(); ++cell)
        plane_rows.push_back(patterns.first_row_of_plane(place, view) + cell);
    }
  }
}

Observation::Observation(int cells)
    : pieces((cells + 7) / 8 * 8), moves(pieces), features(pieces) {}

void Observation::look_at(const RulesFile& rules, const RulesFile::Position& position,
                          bool reads_moves) {
  const int cells = rules.cells();
  std::memcpy(pieces.data(), rules.cells_of(position), cells);
  if (rules.definition().features > 0)
    std::ranges::copy(rules.features(position), features.begin());
  if (!reads_moves) return;

  std::ranges::fill(moves, 0);
  std::uint8_t* const marks = moves.data();
  const int first_button = rules.definition().first_button();
  // For numbers this small, this multiplication is a division by `cells`, and several times faster.
  const std::uint64_t reciprocal = bit(32) / cells + 1;
  int highest = -1;
  for (const Move move : rules.moves_in_any_order(position)) {
    if (move >= first_button) continue;
    const auto past_source = static_cast<int>(move * reciprocal >> 32);
    marks[move - past_source * cells] |= bit(kMoveGoesTo);
    if (past_source > 0) marks[past_source - 1] |= bit(kStepComesFrom);
    highest = std::max(highest, move);
  }
  kind = highest < 0 ? kOnlyButtons : highest < cells ? kCellsAndNoSteps : kSomeSteps;
}

}  // namespace noughts
