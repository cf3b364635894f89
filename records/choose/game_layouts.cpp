#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// On each side of moves that have a field each, where no header says where they are.
constexpr std::size_t kMostOtherColumns = 4;

/// `layout` with each way to write its moves, and with the padding that most rows would have.
Layouts notations_of(const Sample& sample, const Layout& layout) {
  const std::size_t first = layout.elastic().value();
  const std::size_t after = layout.columns.size() - 1 - first;
  std::map<std::pair<int, std::size_t>, std::size_t> endings;
  for (const Row& row : sample.rows) {
    if (row.size() <= first + after || row.rbegin()[after].items.empty()) continue;
    std::size_t length = 0;
    for (std::size_t i = first; i + after < row.size(); ++i) length += row[i].items.size();
    const std::optional<int> last = row.rbegin()[after].items.back().whole_number();
    if (last && (*last <= 0 || *last >= sample.rules.moves())) ++endings[{*last, length}];
  }
  Layouts layouts = with_move_styles(sample, layout);
  if (endings.empty()) return layouts;
  const auto [filler, length] = by_frequency(endings).front();
  if ((length % sample.rules.cells() == 0 && filler != 0) || endings[{filler, length}] > 1)
    add_variants(layouts, &Layout::padding, Layout::Padding{filler, length});
  return layouts;
}

/// For results given as X and O. Nothing where the sides take turns to start, which makes half of
/// those results wrong for either.
std::optional<Mark> starter_by(const Sample& sample, const ColumnEntries& results) {
  std::size_t x = 0;
  std::size_t o = 0;
  for (const auto& [field, record] : results) {
    if (field->verdict >= Verdict::kXWon && record->game.outcome != Outcome::kDraw)
      ++(agrees(*field->verdict, Mark::kX, record->game.outcome) ? x : o);
  }
  if (results.size() >= 5 && std::min(x, o) > results.size() / 5) return std::nullopt;
  return x + sample.slack() >= o ? Mark::kX : Mark::kO;
}

/// `layout`, which checks no result, with `column` as its result: if most of that column is words
/// for results, or if it is small numbers that go with the outcomes.
std::optional<Layout> as_result(const Sample& sample, Layout layout, std::size_t column) {
  const FittingRows rows(sample, layout);
  const ColumnEntries results = rows.column(column);
  std::ptrdiff_t words = 0;
  std::array<std::map<double, std::size_t>, 3> numbers;
  for (const auto& [field, record] : results) {
    // A draw may lack its result, and then ends with a move.
    const bool draw = record->game.outcome == Outcome::kDraw;
    words += field->verdict ? 1 : field->is_blank() || (field->number && draw) ? 0 : -1;
    if (field->number && *field->number >= -1 && *field->number <= (draw ? 3 : 2))
      ++numbers[static_cast<int>(record->game.outcome)][*field->number];
  }
  const bool named = sample.name(layout, column).role == Role::kResult || sample.options.columns ||
                     sample.options.result;
  std::ranges::replace(layout.columns, Role::kResult, Role::kSkip);
  layout.columns[column] = Role::kResult;
  layout.checks_result = true;
  layout.starter = starter_by(sample, results);
  if (words > 0) return layout;

  // Without its first move, a game that the second player won is still a game.
  if (column < layout.elastic() && sample.rows.size() == 1 && !named) return std::nullopt;
  auto& usual = layout.result_numbers.emplace();
  for (std::size_t outcome = 0; outcome < usual.size(); ++outcome) {
    if (!numbers[outcome].empty()) usual[outcome] = by_frequency(numbers[outcome]).front();
  }
  std::size_t agreeing = 0;
  for (const Record& record : rows.records) agreeing += record.game.outcome == Outcome::kDraw;
  for (const int win : {0, 1}) agreeing += usual[win] ? numbers[win][*usual[win]] : 0;
  const std::size_t games = rows.records.size();
  if (agreeing < games - games / (named ? 2 : 10) ||
      (usual[0] == usual[1] && (usual[0] || !usual[2])))
    return std::nullopt;
  return layout;
}

/// Whether a last column that holds no results is still checked as one. In a few rows, a word there
/// is a mistyped result. And to skip a column of blanks would hide a move too many.
bool ends_like_results(const Sample& sample, const Layout& layout) {
  const auto ends_blank = [](const Row& row) { return row.back().is_blank(); };
  const auto ends_in_word = [&](const Row& row) { return !ends_blank(row) && !row.back().number; };
  if (sample.most(ends_blank) && std::ranges::none_of(sample.rows, ends_in_word)) return true;
  return layout.columns.size() == 2 && sample.rows.size() < 5 && !sample.has_header &&
         sample.rows[0].size() > 2 && !sample.rows[0].back().number;
}

/// The result is in the column that the header names, or else in the last one that can hold it.
Layout with_result(const Sample& sample, Layout layout) {
  const std::optional<ResultPlace> place = sample.options.result;
  std::optional<Layout> best;
  for (std::size_t column = layout.columns.size(); column-- > (sample.options.index ? 1 : 0);) {
    const ResultPlace here = column < layout.elastic() ? ResultPlace::kFirst : ResultPlace::kLast;
    if (column == layout.elastic() || place.value_or(here) != here) continue;
    const std::optional<Layout> found = as_result(sample, layout, column);
    if (found && sample.name(layout, column).role == Role::kResult) return *found;
    if (found && (!best || (best->result_numbers && !found->result_numbers))) best = found;
  }
  if (best) return *best;
  layout.checks_result = place != ResultPlace::kNone;
  if (!ends_like_results(sample, layout))
    std::ranges::replace(layout.columns, Role::kResult, Role::kSkip);
  if (layout.columns.size() == 1) layout.columns.push_back(Role::kResult);  // For any later row.
  return layout;
}

bool ends_with_result(const Row& row) {
  const auto last = std::find_if_not(row.rbegin(), row.rend() - 1, std::mem_fn(&Field::is_blank));
  return last != row.rend() - 1 && last->verdict;
}

/// Adds the readings with so many columns on each side of the moves. The last may be missing from a
/// row, as a draw's result often is.
void add_games(const Sample& sample, std::size_t before, std::size_t after, Readings& readings) {
  const ReadingOptions& options = sample.options;
  if (before < (options.index ? 1U : 0U) + (options.result == ResultPlace::kFirst ? 1U : 0U) ||
      (after == 0 && sample.most(ends_with_result)))
    return;
  Layout layout{.columns = std::vector(before + 1 + after, Role::kSkip), .checks_result = false};
  layout.columns[before] = Role::kMoves;
  if (after > 0) layout.columns.back() = Role::kResult;
  for (Reading reading : sample.best_of(notations_of(sample, layout))) {
    reading.layout = with_result(sample, reading.layout);
    if (options.no_index && reading.layout.columns[0] == Role::kSkip &&
        sample.most([](const Row& row) { return row[0].number.has_value(); }))
      continue;
    if (reading.layout.columns.back() == Role::kSkip || reading.layout.result_numbers) {
      // Then no row may lack its last field.
      Layout strict = reading.layout;
      strict.checks_result = strict.result_numbers.has_value();
      reading.fitting = sample.count(strict);
    }
    if (2 * reading.fitting > sample.rows.size()) readings.push_back(reading);
  }
}

Readings games_by_columns(const Sample& sample, const Layout& given) {
  Layout unchecked = given;
  unchecked.checks_result = false;
  Readings readings = sample.best_of(notations_of(sample, unchecked), 0);
  const std::size_t column = given.first(Role::kResult);
  for (Reading& reading : readings) {
    if (given.checks_result && given.has(Role::kResult))
      reading.layout = as_result(sample, reading.layout, column).value_or(reading.layout);
    reading.layout.checks_result = given.checks_result;
  }
  return readings;
}

}  // namespace

// The moves alone decide, and results are checked only afterwards. Otherwise wrong results could be
// made right by dropping each first move.
Readings find_games(const Sample& sample) {
  if (sample.options.columns) return games_by_columns(sample, *sample.options.columns);
  Readings readings;
  if (const std::vector<std::size_t> named = sample.columns_named(Role::kMoves); !named.empty()) {
    add_games(sample, named.front(), sample.names.size() - 1 - named.back(), readings);
    // A header with several names for the moves may be of a row that is shorter than these.
    if (!readings.empty() && (named.size() == 1 || sample.is_explained_by(readings[0])))
      return readings;
    readings.clear();
  }
  const bool may_be_spread = sample.most([&](const Row& row) {
    return std::ranges::count_if(row, std::not_fn(&Field::is_blank)) <=
           2 * sample.rules.cells() + 16;
  });
  for (std::size_t others = 0; others < sample.width; ++others) {
    for (std::size_t before = 0; before <= others; ++before) {
      if (std::max(before, others - before) <= kMostOtherColumns
              ? may_be_spread
              : others + 1 == sample.width && sample.holds_lists(before))
        add_games(sample, before, others - before, readings);
    }
  }
  for (Reading& reading : readings) reading.doubt = left_over(sample, reading.layout);
  // In a few rows, a move too many is likelier than another column.
  if (sample.rows.size() < 5)
    std::erase_if(readings, [](const Reading& reading) { return !reading.doubt.empty(); });
  return readings;
}

}  // namespace noughts
