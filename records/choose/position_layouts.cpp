#include <set>
#include <utility>

#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

std::vector<Layout> label_notations(const Sample& sample, const std::vector<Layout>& places) {
  std::vector<Layout> layouts;
  for (const Layout& place : places) {
    std::vector<Layout> styles = with_move_styles(sample, place);
    const bool one_move = place.has_board() && (place.has(Role::kMove) || place.has(Role::kRow));
    if (one_move && !sample.options.as_player && !sample.options.to_grade)
      add_variants(styles, [](Layout& l) { l.after_move = true; });
    layouts.insert(layouts.end(), styles.begin(), styles.end());
  }
  return layouts;
}

/// Adds `position` with `role` in `count` columns from `first` on, if those have no role yet, and
/// no name that says otherwise.
bool add_role(const Sample& sample, Layout position, Role role, std::size_t first,
              std::size_t count, std::vector<Layout>& places) {
  if (first + count > position.columns.size() || (first == 0 && sample.options.index)) return false;
  for (std::size_t column = first; column < first + count; ++column) {
    const Role name = sample.name(position, column).value_or(role);
    if (std::exchange(position.columns[column], role) != Role::kSkip ||
        (name != role && name != Role::kMove && name != Role::kBest && name != Role::kColumn &&
         name != Role::kMoves))
      return false;
  }
  places.push_back(position);
  return true;
}

/// Empty if the header names none.
std::vector<Layout> named_labels(const Sample& sample, Layout position) {
  std::vector<Layout> places;
  if (sample.names.size() != position.columns.size()) return places;
  // Beside the best move, "move" is the one that was played.
  std::vector<std::size_t> named = sample.names.columns(Role::kBest);
  if (named.empty()) named = sample.names.columns(Role::kMove);
  for (const std::size_t column : named) {
    position.owner = sample.names.owner(column);
    for (const Role role : {Role::kMove, Role::kBest, Role::kFlag})
      add_role(sample, position, role, column, 1, places);
  }
  const std::vector<std::size_t> rows = sample.names.columns(Role::kRow);
  const std::vector<std::size_t> columns = sample.names.columns(Role::kColumn);
  if (rows.size() == 1 && columns.size() == 1) {
    places.push_back(position);
    places.back().columns[rows[0]] = Role::kRow;
    places.back().columns[columns[0]] = Role::kColumn;
  }
  return places;
}

/// One move, a 0 or 1 for each move, or a list of moves. Those after the position come first.
std::vector<Layout> unnamed_labels(const Sample& sample, const Layout& position) {
  const std::size_t width = position.columns.size();
  std::size_t end = width;
  while (position.columns[end - 1] == Role::kSkip) --end;
  std::vector<Layout> places;
  for (std::size_t step = 0; step < width; ++step) {
    const std::size_t first = (end + step) % width;
    const bool at_end = first == 0 || first + 1 == width || first + sample.rules.moves() == width;
    if (is_crowded(sample, position) && step > 0 && !at_end) continue;
    for (const Role role : {Role::kMove, Role::kFlag, Role::kBest})
      add_role(sample, position, role, first, 1, places);
    add_role(sample, position, Role::kFlag, first, sample.rules.moves(), places);
  }
  if (position.has_board() && end + 1 < width &&
      add_role(sample, position, Role::kBest, end, width - end, places))
    places.back().columns.resize(end + 1);
  return places;
}

/// Whether the labels choose among the moves. All the legal moves are a mask, a list that is always
/// as long is rather a column for each of several things, and a few values are rather results.
bool is_a_choice(const Sample& sample, const Layout& layout) {
  const FittingRows rows(sample, layout);
  bool excludes = false;
  std::set<int> counts;
  for (const Record& record : rows.records) {
    const auto& [board, moves] = record.position;
    excludes = excludes || moves != sample.rules.legal_moves(board.position);
    if (moves != 0) counts.insert(size_of(moves));
  }
  if (layout.has(Role::kMove))
    return excludes && !holds_values(sample, rows.column(layout.first(Role::kMove)),
                                     layout.columns.back() == Role::kMove);
  return excludes && (!layout.has(Role::kBest) || counts.size() > 1 ||
                      (sample.rows.size() == 1 && counts != std::set{1}));
}

std::size_t count_finished(const Sample& sample, const Layout& layout) {
  return std::ranges::count_if(FittingRows(sample, layout).records, [&](const Record& record) {
    return is_over(sample.rules, record.position.board.position);
  });
}

Readings with_labels(const Sample& sample, const Readings& boards, bool named_only) {
  std::vector<Layout> named;
  for (const Reading& board : boards)
    std::ranges::copy(named_labels(sample, board.layout), std::back_inserter(named));
  // However badly a player plays, its moves are in the column that has their name.
  const auto least = sample.options.as_player ? std::optional<std::size_t>(0) : std::nullopt;
  Readings readings = best_fitting(sample, label_notations(sample, named), least);
  for (const Reading& board : named.empty() && !named_only ? boards : Readings()) {
    if (count_finished(sample, board.layout) == board.fitting) continue;
    // Each place apart, since a mask fits every row, and must not set the bar for the others.
    for (const Layout& labels : unnamed_labels(sample, board.layout)) {
      if (std::ranges::count(readings, sample.rows.size(), &Reading::fitting) > 8) break;
      for (const Reading& reading : best_fitting(sample, label_notations(sample, {labels}))) {
        if (is_a_choice(sample, reading.layout)) readings.push_back(reading);
      }
    }
  }
  for (Reading& reading : readings) reading.doubt = left_over(sample, reading.layout);
  return readings;
}

/// Positions to grade on need no labels. A lone number after one is its score, if it can be.
Readings unlabelled(const Sample& sample, const Readings& boards) {
  std::vector<Layout> places;
  if (sample.names.columns(Role::kMoves).size() != 1)
    places.push_back(Layout::parse("moves,score"));
  for (const Reading& board : boards) {
    const Layout& position = board.layout;
    const std::size_t others = places.size();
    const bool named = sample.names.size() == position.columns.size();
    for (std::size_t column = 0; column < position.columns.size(); ++column) {
      const auto is_number = [&](const Row& row) {
        return column < row.size() && row[column].number;
      };
      if (named ? sample.names.role(column) == Role::kScore
                : position.count(Role::kSkip) == 1 && sample.most(is_number))
        add_role(sample, position, Role::kScore, column, 1, places);
    }
    if (places.size() == others) places.push_back(position);
  }
  Readings readings = best_fitting(sample, label_notations(sample, places));
  std::erase_if(readings, [first = readings](const Reading& reading) {
    return reading.layout.columns != first[0].layout.columns;
  });
  return readings;
}

Readings settle_sides(const Sample& sample, const Readings& readings) {
  Readings settled;
  for (const Reading& reading : readings)
    std::ranges::copy(with_sides(sample, reading), std::back_inserter(settled));
  return settled;
}

}  // namespace

Readings find_positions(const Sample& sample, const Readings& boards) {
  const auto explains = [&](const Readings& readings) {
    return std::ranges::any_of(readings,
                               [&](const Reading& r) { return sample.is_nearly_all(r.fitting); });
  };
  Readings readings = with_labels(sample, boards, sample.options.to_grade);
  if (sample.options.to_grade && readings.empty()) {
    readings = unlabelled(sample, boards);
    if (!explains(readings)) {
      if (Readings best = with_labels(sample, boards, false); explains(best)) readings = best;
    }
  }
  if (!readings.empty()) return settle_sides(sample, readings);

  // Finished boards need no move.
  for (const Reading& board : boards) {
    const std::size_t finished = count_finished(sample, board.layout);
    if (finished + sample.slack() >= board.fitting)
      return {{board.layout, finished, left_over(sample, board.layout)}};
  }
  return {};
}

Readings complete_positions(const Sample& sample, const Layout& given) {
  Layout open = given;
  open.either_side = given.has_board();
  std::vector<Layout> layouts;
  for (const Layout& board :
       given.has_board() ? with_board_styles(sample, open) : std::vector{open})
    std::ranges::copy(with_move_styles(sample, board), std::back_inserter(layouts));
  return settle_sides(sample, best_fitting(sample, layouts, 0));
}

}  // namespace noughts
