#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "records/choose/header.hpp"
#include "records/read/read_row.hpp"
#include "records/reading_options.hpp"
#include "records/split/row_source.hpp"

namespace noughts {

using Layouts = std::vector<Layout>;

/// A layout, and how many rows of the sample the rules accept under it.
struct Reading {
  Layout layout;
  std::size_t fitting = 0;
  /// Why it may be wrong although it fits, such as a column that is left over.
  std::string doubt;
};
using Readings = std::vector<Reading>;

/// What a layout is chosen by: the first rows of a file, and what is known of them.
struct Sample {
  /// Fills in all that follows `dialect`.
  void take_rows(const RowSource& source);

  /// Those of `layouts` that fit the most rows, give or take the slack, in their order. They must
  /// fit more than half of the rows, or at least `least` where that is given.
  [[nodiscard]] Readings best_of(const Layouts& layouts,
                                 std::optional<std::size_t> least = std::nullopt) const;
  [[nodiscard]] std::size_t count(const Layout& layout) const {
    return best_of({layout}, 0).front().fitting;
  }

  /// How many fewer rows a layout may fit than the best, and still count. Without that, a bad row
  /// would change the layout instead of being reported.
  [[nodiscard]] std::size_t slack() const {
    return is_tiny() ? 0 : std::max<std::size_t>(1, rows.size() / 50);
  }
  [[nodiscard]] bool is_explained_by(const Reading& reading) const {
    return reading.fitting + slack() >= rows.size();
  }
  /// So few rows can fit an unusual layout by chance.
  [[nodiscard]] bool is_tiny() const { return rows.size() < 10; }
  /// Whether it has enough rows for their shares to mean something.
  [[nodiscard]] bool is_large() const { return rows.size() >= 20; }
  [[nodiscard]] bool most(const auto& test) const {
    return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
  }
  /// Whether a field of `column` mostly holds more than one move or cell.
  [[nodiscard]] bool holds_lists(std::size_t column) const;

  /// What --index or the header calls a column of `layout`, if the two have the same columns.
  [[nodiscard]] const ColumnName& name(const Layout& layout, std::size_t column) const;
  [[nodiscard]] std::vector<std::size_t> columns_named(Role role) const;

  BitboardRules rules;
  ReadingOptions options;
  Dialect dialect;
  std::vector<Row> rows;
  /// The commonest number of fields.
  std::size_t width = 0;
  bool has_header = false;
  Header names;
  /// Whether a move's row or its column comes first, if the names say.
  std::optional<MoveStyle> pair_style;
};

/// The fields of one column, each with the record of its row.
using ColumnEntries = std::vector<std::pair<const Field*, const Record*>>;

/// The rows of a sample that fit a layout.
class FittingRows {
 public:
  FittingRows(const Sample& sample, const Layout& layout);
  [[nodiscard]] ColumnEntries column(std::size_t column) const;

  std::vector<Record> records;

 private:
  const Layout& layout_;
  std::vector<const Row*> rows_;
};

void append_all(auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); }

/// Adds each of `layouts` again, with `value` as its `part`. So the plainer ones come first.
template <typename Part>
void add_variants(Layouts& layouts, Part Layout::*part, const std::type_identity_t<Part>& value) {
  for (Layout variant : Layouts(layouts)) {
    if (std::exchange(variant.*part, value) != value) layouts.push_back(variant);
  }
}

/// The keys of `counts`, the commonest first.
template <typename Key>
[[nodiscard]] std::vector<Key> by_frequency(const std::map<Key, std::size_t>& counts) {
  std::vector<Key> keys;
  keys.reserve(counts.size());
  for (const auto& entry : counts) keys.push_back(entry.first);
  std::ranges::stable_sort(keys, std::greater(), [&](const Key& key) { return counts.at(key); });
  return keys;
}

}  // namespace noughts
