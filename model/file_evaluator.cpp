#include "model/file_evaluator.hpp"

#include <bit>
#include <cstring>
#include <numeric>

namespace noughts {
namespace {

/// Calls `visit(cell)` wherever two lists of an Observation differ. It compares eight at a time.
void for_each_change(const std::vector<std::uint8_t>& before, const std::vector<std::uint8_t>& now,
                     const auto& visit) {
  static_assert(std::endian::native == std::endian::little);
  for (std::size_t first = 0, end = now.size(); first < end; first += 8) {
    std::uint64_t old_bytes = 0;
    std::uint64_t new_bytes = 0;
    std::memcpy(&old_bytes, &before[first], 8);
    std::memcpy(&new_bytes, &now[first], 8);
    for (std::uint64_t changes = old_bytes ^ new_bytes; changes != 0;) {
      const int byte = lowest(changes) / 8;
      changes &= ~(std::uint64_t{0xff} << 8 * byte);
      visit(static_cast<int>(first) + byte);
    }
  }
}

}  // namespace

FileEvaluator::FileEvaluator(const ValueNetwork& network) : seen_(network.rules.cells()) {
  const RulesFile& rules = *network.rules.file();
  const FilePatterns& patterns = *network.patterns;
  const auto shared = std::make_shared<Shared>(
      Shared{rules, network.patterns, ValueWeights(network), patterns.reads_moves()});
  const int digits = static_cast<int>(rules.definition().pieces.size()) + 1;
  for (int view = 0; view < std::ssize(patterns.views); ++view)
    shared->windows.push_back(patterns.window_rows_of(view, digits));
  shared->cells = {std::vector<int>(rules.cells()), patterns.second_side_cells};
  std::iota(shared->cells[0].begin(), shared->cells[0].end(), 0);
  for (int piece = 0; piece < digits; ++piece) {
    shared->digits[0].push_back(piece);
    shared->digits[1].push_back(rules.definition().twin_of(piece));
  }
  shared_ = shared;

  for (const Side side : {Side::kFirst, Side::kSecond}) {
    for (int view = 0; view < std::ssize(patterns.views); ++view) {
      Last last{{shared->windows[view], network, 1 + patterns.planes.size() * rules.cells()},
                seen_,
                {},
                side == Side::kSecond};
      last.plane_rows.fill(-1);
      for (std::size_t place = 0; place < patterns.planes.size(); ++place)
        last.plane_rows[patterns.planes[place]] = patterns.first_row_of_plane(place, view);
      last_.push_back(std::move(last));
    }
  }
}

int FileEvaluator::score(const RulesFile::Position& position) {
  const auto& [rules, patterns, weights, reads_moves, windows, all_cells, all_digits] = *shared_;
  const auto side = static_cast<std::size_t>(position.side);
  const int* const cells = all_cells[side].data();
  const int* const digits = all_digits[side].data();
  seen_.look_at(rules, position, reads_moves);
  Last& last = last_[side * windows.size() + patterns->view_for(position.side, seen_.kind)];

  RowSums::Update update(last.sums);
  if (std::exchange(last.lacks_row_of_side, false)) update.add(patterns->row_of_second_side());
  for_each_change(last.seen.pieces, seen_.pieces, [&, &game = rules](int cell) {
    update.change_digit(cells[cell], digits[game.piece_at(position, position.side, cell)] -
                                         digits[last.seen.pieces[cell]]);
  });
  const auto update_planes = [&](const auto& before, const auto& now, int first_plane) {
    for_each_change(before, now, [&](int cell) {
      for (const int index : Members(before[cell] ^ now[cell])) {
        const int first_row = last.plane_rows[first_plane + index];
        if (first_row < 0) continue;
        has(now[cell], index) ? update.add(first_row + cells[cell])
                              : update.remove(first_row + cells[cell]);
      }
    });
  };
  if (reads_moves) update_planes(last.seen.moves, seen_.moves, kMoveGoesTo);
  if (rules.definition().features > 0)
    update_planes(last.seen.features, seen_.features, kFirstFeature);
  std::swap(last.seen, seen_);
  return update.score(weights);
}

void FileEvaluator::append_rows(const RulesFile::Position& position, std::vector<PickedRow>& rows) {
  const auto& [rules, patterns, weights, reads_moves, windows, cells, digits] = *shared_;
  const auto side = static_cast<std::size_t>(position.side);
  seen_.look_at(rules, position, reads_moves);
  const int view = patterns->view_for(position.side, seen_.kind);

  WindowRows::Contents contents = windows[view].empty_board();
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (const int piece = rules.piece_at(position, position.side, cell); piece != 0)
      windows[view].put(contents, cells[side][cell], digits[side][piece]);
  }
  windows[view].append_rows_of(contents, rows);
  if (position.side == Side::kSecond) rows.push_back(patterns->row_of_second_side());
  for (std::size_t place = 0; place < patterns->planes.size(); ++place) {
    for (int cell = 0; cell < rules.cells(); ++cell) {
      if (seen_.has(patterns->planes[place], cell))
        rows.push_back(patterns->first_row_of_plane(place, view) + cells[side][cell]);
    }
  }
}

}  // namespace noughts
