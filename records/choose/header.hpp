#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "records/layout.hpp"
#include "records/split/field.hpp"

namespace noughts {

/// What a header says of one column.
struct ColumnName {
  std::string text;
  /// Nothing for a name that says nothing.
  std::optional<Role> role;
  /// The 7 of "cell7", if the name has exactly one number.
  std::optional<int> number;
  /// The O of "move_of_o".
  std::optional<Mark> side;
};
using Header = std::vector<ColumnName>;

/// The rows have `width` fields. A board that was not quoted fills several under one name.
[[nodiscard]] Header read_header(const BitboardRules& rules, const Row& row, std::size_t width);
/// How many of the fields name a column that is read.
[[nodiscard]] std::ptrdiff_t count_known_names(const BitboardRules& rules, const Row& row);
/// Throws Error for columns that cannot be read from left to right, such as c0,c1,c10,c2.
void require_order(const Header& header);

/// Tells titles and headers from bad records.
struct Headings {
  [[nodiscard]] bool looks_like_one(const Row& row) const;
  /// After the data has begun, only a repeat of an earlier heading is one, as in joined files.
  [[nodiscard]] bool take(const Row& row);

  BitboardRules rules;
  /// Whether a record may be as short as "44".
  bool move_lists = false;
  bool data_has_begun = false;
  /// Without their digits, so that "run 2" repeats "run 1".
  std::set<std::string> seen;
};

}  // namespace noughts
