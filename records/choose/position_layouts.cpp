#include <set>

#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// Adds `position` with `role` in `count` columns from `first` on, if those have no role yet, and
/// no name that says otherwise.
bool add_labels(const Sample& sample, Layout position, Role role, std::size_t first,
                std::size_t count, Layouts& places) {
  if (first + count > position.columns.size()) return false;
  for (std::size_t column = first; column < first + count; ++column) {
    const Role name = sample.name(position, column).role.value_or(Role::kMove);
    if (std::exchange(position.columns[column], role) != Role::kSkip ||
        (name != Role::kMove && name != Role::kBest && name != Role::kColumn &&
         name != Role::kMoves))
      return false;
  }
  places.push_back(position);
  return true;
}

/// Empty if the header names none.
Layouts named_labels(const Sample& sample, Layout position) {
  Layouts places;
  if (sample.names.size() != position.columns.size()) return places;
  // Beside the best move, "move" is the one that was played.
  std::vector<std::size_t> named = sample.columns_named(Role::kBest);
  if (named.empty()) named = sample.columns_named(Role::kMove);
  for (const std::size_t column : named) {
    position.owner = sample.names[column].side;
    for (const Role role : {Role::kMove, Role::kBest, Role::kFlag})
      add_labels(sample, position, role, column, 1, places);
  }
  const std::vector<std::size_t> rows = sample.columns_named(Role::kRow);
  const std::vector<std::size_t> columns = sample.columns_named(Role::kColumn);
  if (rows.size() == 1 && columns.size() == 1) {
    position.columns[rows[0]] = Role::kRow;
    position.columns[columns[0]] = Role::kColumn;
    places.push_back(position);
  }
  return places;
}

/// One move, a 0 or 1 for each move, or a list of moves. Those after the position come first.
Layouts unnamed_labels(const Sample& sample, const Layout& position) {
  const std::size_t width = position.columns.size();
  std::size_t end = width;
  while (position.columns[end - 1] == Role::kSkip) --end;
  Layouts places;
  for (std::size_t step = 0; step < width; ++step) {
    const std::size_t first = (end + step) % width;
    const bool at_end = first == 0 || first + 1 == width || first + sample.rules.moves() == width;
    if (step > 0 && !at_end && is_crowded(sample, position)) continue;
    for (const Role role : {Role::kMove, Role::kFlag, Role::kBest})
      add_labels(sample, position, role, first, 1, places);
    add_labels(sample, position, Role::kFlag, first, sample.rules.moves(), places);
  }
  if (position.has_board() && end + 1 < width &&
      add_labels(sample, position, Role::kBest, end, width - end, places))
    places.back().columns.resize(end + 1);
  return places;
}

Layouts with_label_styles(const Sample& sample, const Layouts& places) {
  Layouts layouts;
  for (const Layout& place : places) {
    Layouts styles = with_move_styles(sample, place);
    if (place.has_board() && place.has_any({Role::kMove, Role::kRow}) &&
        !sample.options.as_player && !sample.options.to_grade)
      add_variants(styles, &Layout::after_move, true);
    append_all(layouts, styles);
  }
  return layouts;
}

/// Whether the labels choose among the moves. All the legal moves are a mask, a list that is always
/// as long is rather a column for each of several things, and a few values are rather results.
bool is_a_choice(const Sample& sample, const Layout& layout) {
  const FittingRows rows(sample, layout);
  bool excludes = false;
  std::set<int> counts;
  std::map<Position, MoveSet> labels;
  bool one_game = true;
  for (const Record& record : rows.records) {
    const auto& [board, moves] = record.position;
    excludes = excludes || moves != sample.rules.legal_moves(board.position);
    if (moves != 0) counts.insert(size_of(moves));
    one_game = one_game && labels.emplace(board.position, moves).first->second == moves;
  }
  if (!excludes || layout.has(Role::kFlag)) return excludes;
  if (layout.has(Role::kBest))
    return counts.size() > 1 || (sample.rows.size() == 1 && counts != std::set{1});
  // Our own examples have few moves too if they are few, or of one game played again and again.
  const bool ours = is_our_own(sample, layout) && rows.records.size() == sample.rows.size() &&
                    (!sample.is_large() || (one_game && labels.size() < 20));
  return ours || !holds_values(sample, rows.column(layout.first(Role::kMove)));
}

std::size_t count_finished(const Sample& sample, const Layout& layout) {
  return std::ranges::count_if(FittingRows(sample, layout).records, [&](const Record& record) {
    return is_over(sample.rules, record.position.board.position);
  });
}

Readings with_labels(const Sample& sample, const Readings& boards, bool named_only) {
  Layouts named;
  for (const Reading& board : boards) append_all(named, named_labels(sample, board.layout));
  // However badly a player plays, its moves are in the column that has their name.
  const auto least = sample.options.as_player ? std::optional<std::size_t>(0) : std::nullopt;
  Readings readings = sample.best_of(with_label_styles(sample, named), least);
  for (const Reading& board : named.empty() && !named_only ? boards : Readings()) {
    if (count_finished(sample, board.layout) == board.fitting) continue;
    // Each place apart, since a mask fits every row, and must not set the bar for the others.
    for (const Layout& labels : unnamed_labels(sample, board.layout)) {
      if (std::ranges::count(readings, sample.rows.size(), &Reading::fitting) > 8) break;
      for (const Reading& reading : sample.best_of(with_label_styles(sample, {labels}))) {
        if (is_a_choice(sample, reading.layout)) readings.push_back(reading);
      }
    }
  }
  for (Reading& reading : readings) reading.doubt = left_over(sample, reading.layout);
  return readings;
}

/// Positions to grade on need no labels. A lone number after one is its score, if it can be.
Readings to_grade_on(const Sample& sample, const Readings& boards) {
  if (Readings named = with_labels(sample, boards, true); !named.empty()) return named;
  Layouts places;
  if (sample.columns_named(Role::kMoves).size() != 1)
    places.push_back(Layout::parse("moves,score"));
  for (Reading board : boards) {
    Layout& layout = board.layout;
    const bool named = sample.names.size() == layout.columns.size();
    const std::vector<std::size_t> scores = sample.columns_named(Role::kScore);
    const std::size_t column = named && !scores.empty() ? scores[0] : layout.first(Role::kSkip);
    const auto is_number = [&](const Row& row) {
      return column < row.size() && row[column].number;
    };
    if (named ? !scores.empty() : layout.count(Role::kSkip) == 1 && sample.most(is_number))
      layout.columns[column] = Role::kScore;
    places.push_back(layout);
  }
  Readings readings = sample.best_of(with_label_styles(sample, places));
  std::erase_if(readings, [first = readings](const Reading& reading) {
    return reading.layout.columns != first[0].layout.columns;
  });
  const auto explains = [&](const Reading& reading) { return sample.is_explained_by(reading); };
  if (std::ranges::any_of(readings, explains)) return readings;
  const Readings labelled = with_labels(sample, boards, false);
  return std::ranges::any_of(labelled, explains) ? labelled : readings;
}

Readings by_columns(const Sample& sample, Layout given) {
  given.games = false;
  given.either_side = given.has_board();
  Layouts layouts;
  for (const Layout& board : given.has_board() ? with_board_styles(sample, given) : Layouts{given})
    append_all(layouts, with_move_styles(sample, board));
  return sample.best_of(layouts, 0);
}

}  // namespace

Readings find_positions(const Sample& sample, const Readings& boards) {
  const ReadingOptions& options = sample.options;
  Readings settled;
  for (const Reading& reading : options.columns    ? by_columns(sample, *options.columns)
                                : options.to_grade ? to_grade_on(sample, boards)
                                                   : with_labels(sample, boards, false))
    append_all(settled, with_sides(sample, reading));
  // Finished boards need no move.
  for (const Reading& board : settled.empty() ? boards : Readings()) {
    const std::size_t finished = count_finished(sample, board.layout);
    if (finished + sample.slack() >= board.fitting)
      return {{board.layout, finished, left_over(sample, board.layout)}};
  }
  return settled;
}

}  // namespace noughts
