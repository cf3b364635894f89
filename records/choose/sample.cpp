#include "records/choose/sample.hpp"

#include "support/limits.hpp"

namespace noughts {

void Sample::take_rows(const RowSource& source) {
  Row header = source.keys();
  has_header = !header.empty();
  Headings headings{rules, options.to_grade};
  std::map<std::size_t, std::size_t> widths;
  for (const RawRow& raw : source.first_rows) {
    if (raw.has_comment_mark() && !raw.is_header) continue;
    Row row = raw.split(dialect);
    const bool blank = row.size() != 1 && std::ranges::all_of(row, &Field::is_blank);
    if (blank || row.size() > limits::kRowFields) continue;
    if ((!raw.fields && headings.take(row)) || raw.is_header) {
      if (rows.empty() && count_known_names(rules, row) >= count_known_names(rules, header))
        header = row;
      has_header = true;
    } else {
      headings.data_has_begun = true;
      ++widths[row.size()];
      rows.push_back(std::move(row));
    }
  }
  if (!widths.empty()) width = by_frequency(widths).front();
  names = read_header(rules, header, width);
  if (const auto row = columns_named(Role::kRow), column = columns_named(Role::kColumn);
      !row.empty() && !column.empty())
    pair_style = row < column ? MoveStyle::kRowColumn : MoveStyle::kColumnRow;
  if (source.names_rows()) pair_style = MoveStyle::kRowColumn;
}

Readings Sample::best_of(const Layouts& layouts, std::optional<std::size_t> least) const {
  constexpr std::size_t kStride = 7919;  // A prime, so that the rows come from all over the sample.
  constexpr std::size_t kMostReadings = 16;
  const std::size_t size = rows.size();
  std::size_t needed = least.value_or(size / 2 + 1);
  Readings best;
  for (const Layout& layout : layouts) {
    std::size_t hits = 0;
    std::size_t misses = 0;
    // Nearly all layouts are far off, which a few rows show.
    const auto has_hope = [&] {
      return size - misses >= needed && (2 * needed <= size || misses <= 2 * hits + 12);
    };
    for (std::size_t i = 0; i < size && has_hope(); ++i)
      ++(read_row(rules, layout, rows[i * kStride % size]) ? hits : misses);
    if (hits < needed) continue;
    best.push_back({layout, hits});
    needed = std::max(needed, hits - std::min(hits, slack()));
    std::erase_if(best, [&](const Reading& reading) { return reading.fitting < needed; });
    if (best.size() >= kMostReadings && needed + slack() >= size) break;
  }
  return best;
}

bool Sample::holds_lists(std::size_t column) const {
  return most([&](const Row& row) {
    if (column >= row.size()) return false;
    const Field& field = row[column];
    return field.items.size() > 1 ||
           (field.is_digits() ? field.text.size() > 1 : field.written.size() > 3 && !field.number);
  });
}

const ColumnName& Sample::name(const Layout& layout, std::size_t column) const {
  static const ColumnName kNoName;
  static const ColumnName kIndex{.role = Role::kSkip};
  if (column == 0 && options.index) return kIndex;
  return names.size() == layout.columns.size() && column < names.size() ? names[column] : kNoName;
}

std::vector<std::size_t> Sample::columns_named(Role role) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (names[column].role == role) found.push_back(column);
  }
  return found;
}

FittingRows::FittingRows(const Sample& sample, const Layout& layout) : layout_(layout) {
  for (const Row& row : sample.rows) {
    if (std::optional<Record> record = read_row(sample.rules, layout, row)) {
      records.push_back(std::move(*record));
      rows_.push_back(&row);
    }
  }
}

ColumnEntries FittingRows::column(std::size_t column) const {
  const std::size_t columns = layout_.columns.size();
  const bool from_end = column > layout_.elastic().value_or(columns);
  ColumnEntries entries;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const Row& row = *rows_[i];
    std::size_t width = row.size();
    while (from_end && width > columns && row[width - 1].is_blank()) --width;
    if (width >= columns)
      entries.emplace_back(&row[from_end ? width - (columns - column) : column], &records[i]);
  }
  return entries;
}

}  // namespace noughts
