#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "records/choose/header.hpp"
#include "records/read/read_row.hpp"
#include "records/reading_options.hpp"
#include "records/split/csv.hpp"

namespace noughts {

/// What a layout is chosen by: the first rows of a file, and what is known of them.
struct Sample {
  Rules rules;
  ReadingOptions options;
  Dialect dialect;
  std::vector<Row> rows;
  /// The commonest number of fields.
  std::size_t width = 0;
  bool has_header = false;
  ColumnNames names;

  /// How many fewer rows a layout may fit than the best, and still count. Without that, a bad row
  /// would change the layout instead of being reported.
  [[nodiscard]] std::size_t slack() const {
    return is_tiny() ? 0 : std::max<std::size_t>(1, rows.size() / 50);
  }
  /// So few rows can fit an unusual layout by chance.
  [[nodiscard]] bool is_tiny() const { return rows.size() < 10; }
  /// Whether it has enough rows for their shares to mean something.
  [[nodiscard]] bool is_large() const { return rows.size() >= 20; }
  [[nodiscard]] bool is_nearly_all(std::size_t count) const {
    return count + slack() >= rows.size();
  }
  [[nodiscard]] bool most(const auto& test) const {
    return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
  }
  /// What the header calls a column of `layout`, if the two have the same columns.
  [[nodiscard]] std::optional<Role> name(const Layout& layout, std::size_t column) const {
    return names.size() == layout.columns.size() ? names.role(column) : std::nullopt;
  }
};

/// A layout, and how many rows of the sample the rules accept under it.
struct Reading {
  Layout layout;
  std::size_t fitting = 0;
  /// Why it may be wrong although it fits, such as a column that is left over.
  std::string doubt;
};
using Readings = std::vector<Reading>;

/// Those of `layouts` that fit the most rows, give or take the slack, in their order. They must fit
/// more than half of the rows, or at least `least` where that is given.
[[nodiscard]] Readings best_fitting(const Sample& sample, std::span<const Layout> layouts,
                                    std::optional<std::size_t> least = std::nullopt);
[[nodiscard]] std::size_t count_fitting(const Sample& sample, const Layout& layout);

/// The rows of a sample that fit a layout, column by column.
class FittingRows {
 public:
  struct Entry {
    const Field* field;
    const Record* record;
  };
  FittingRows(const Sample& sample, const Layout& layout);
  [[nodiscard]] std::vector<Entry> column(std::size_t column) const;

  std::vector<Record> records;

 private:
  const Layout& layout_;
  std::vector<const Row*> rows_;
};

/// Adds, after all of `layouts`, each of them as `change` alters it. So simpler ones come first.
void add_variants(std::vector<Layout>& layouts, const auto& change) {
  for (std::size_t i = 0, count = layouts.size(); i < count; ++i) {
    Layout variant = layouts[i];
    change(variant);
    if (variant != layouts[i]) layouts.push_back(variant);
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

/// Whether moves come as runs of digits, such as 4453.
[[nodiscard]] bool has_runs(const Sample& sample, const Layout& layout);

/// `layout` with each way to write a move that the user has not ruled out.
[[nodiscard]] std::vector<Layout> with_move_styles(const Sample& sample, const Layout& layout);

}  // namespace noughts
