#include "records/choose/sample.hpp"

namespace noughts {

Readings best_fitting(const Sample& sample, std::span<const Layout> layouts,
                      std::optional<std::size_t> least) {
  constexpr std::size_t kStride = 7919;  // A prime, so that the rows come from all over the sample.
  constexpr std::size_t kMostReadings = 16;
  const std::size_t rows = sample.rows.size();
  std::size_t needed = least.value_or(rows / 2 + 1);
  Readings best;
  for (const Layout& layout : layouts) {
    std::size_t hits = 0;
    std::size_t misses = 0;
    // Nearly all layouts are far off, which a few rows show.
    const auto has_hope = [&] {
      return rows - misses >= needed && (2 * needed <= rows || misses <= 2 * hits + 12);
    };
    for (std::size_t i = 0; i < rows && has_hope(); ++i)
      ++(read_row(sample.rules, layout, sample.rows[i * kStride % rows]) ? hits : misses);
    if (hits < needed) continue;
    best.push_back({layout, hits});
    needed = std::max(needed, hits - std::min(hits, sample.slack()));
    std::erase_if(best, [&](const Reading& reading) { return reading.fitting < needed; });
    if (best.size() >= kMostReadings && sample.is_nearly_all(needed)) break;
  }
  return best;
}

std::size_t count_fitting(const Sample& sample, const Layout& layout) {
  return best_fitting(sample, {&layout, 1}, 0).front().fitting;
}

FittingRows::FittingRows(const Sample& sample, const Layout& layout) : layout_(layout) {
  for (const Row& row : sample.rows) {
    if (std::optional<Record> record = read_row(sample.rules, layout, row)) {
      records.push_back(std::move(*record));
      rows_.push_back(&row);
    }
  }
}

std::vector<FittingRows::Entry> FittingRows::column(std::size_t column) const {
  const std::size_t columns = layout_.columns.size();
  const bool from_end = column > layout_.elastic().value_or(columns);
  std::vector<Entry> entries;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const Row& row = *rows_[i];
    std::size_t width = row.size();
    while (from_end && width > columns && row[width - 1].is_blank()) --width;
    if (width >= columns)
      entries.push_back({&row[from_end ? width - (columns - column) : column], &records[i]});
  }
  return entries;
}

bool has_runs(const Sample& sample, const Layout& layout) {
  const std::size_t at = std::min(layout.first(Role::kMoves), layout.first(Role::kBest));
  return at < layout.columns.size() && sample.rules.moves() <= 10 &&
         std::ranges::any_of(sample.rows, [&](const Row& row) {
           return at < row.size() && row[at].is_digits() && row[at].text.size() > 1;
         });
}

std::vector<Layout> with_move_styles(const Sample& sample, const Layout& layout) {
  const ReadingOptions& options = sample.options;
  std::vector<Layout> layouts{layout};
  layouts[0].first_cell = options.first_cell.value_or(0);
  const bool has_words =
      layout.has(Role::kMoves) || layout.has(Role::kMove) || layout.has(Role::kBest);
  // What is graded counts from 0 unless the file leaves no doubt, or it could pass for another.
  const bool may_count_from_one = options.to_grade
                                      ? sample.rules.gravity() && has_runs(sample, layout)
                                      : !options.as_player || sample.is_large();
  if (!options.first_cell && may_count_from_one && (has_words || layout.has(Role::kRow)))
    add_variants(layouts, [](Layout& l) { l.first_cell = 1; });
  if (!has_words || layout.style != MoveStyle::kNumber) return layouts;

  const std::vector<Layout> numbers = layouts;
  const auto add_style = [&](MoveStyle style, std::size_t count) {
    for (const Layout& plain : std::span(numbers).first(count))
      layouts.emplace_back(plain).style = style;
  };
  if (!sample.rules.gravity() && (layout.games || !layout.has(Role::kMoves))) {
    for (const MoveStyle style : {MoveStyle::kRowColumn, MoveStyle::kColumnRow}) {
      if (sample.names.pair_style.value_or(style) == style) add_style(style, numbers.size());
    }
  }
  if (layout.games) add_style(MoveStyle::kDigits, numbers.size());
  // A game that has letters of its own reads them in any style.
  if (sample.rules.notation().lettered) return layouts;
  add_style(MoveStyle::kA1, 1);
  if (sample.rules.gravity()) return layouts;
  add_style(MoveStyle::kA1AtBottom, 1);
  add_style(MoveStyle::kA1LetterIsRow, 1);
  return layouts;
}

}  // namespace noughts
