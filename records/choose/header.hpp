#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "records/layout.hpp"
#include "records/split/field.hpp"

namespace noughts {

/// Whether `row`, which is not a record, is a title or a header rather than a bad record.
/// `move_lists` says that a record may be as short as "44".
[[nodiscard]] bool looks_like_heading(const Rules& rules, const Row& row, bool move_lists);

/// Equal for a heading and its repeats in files that were joined, such as "run 1" and "run 2".
[[nodiscard]] std::string heading_key(const Row& row);

/// How many of the fields name a column that is read.
[[nodiscard]] int count_known_names(const Rules& rules, const Row& row);

/// What a header's names say of their columns.
class ColumnNames {
 public:
  ColumnNames() = default;
  /// The rows have `width` fields. A board that was not quoted fills several under one name.
  ColumnNames(const Rules& rules, const Row& header, std::size_t width);

  [[nodiscard]] std::size_t size() const { return roles_.size(); }
  [[nodiscard]] const std::string& text(std::size_t column) const { return texts_[column]; }
  /// Nothing for a name that says nothing, and past the last column.
  [[nodiscard]] std::optional<Role> role(std::size_t column) const {
    return column < size() ? roles_[column] : std::nullopt;
  }
  [[nodiscard]] std::vector<std::size_t> columns(Role role) const;
  /// The 7 of "cell7". Nothing unless the name has exactly one number.
  [[nodiscard]] std::optional<int> number(std::size_t column) const;
  /// Why the columns cannot be read from left to right, as c0,c1,c10,c2 cannot. Empty if they can.
  [[nodiscard]] std::string disorder() const;
  /// The O of "move_of_o".
  [[nodiscard]] std::optional<Mark> owner(std::size_t column) const;

  /// Whether a move's row or its column comes first, if the names say.
  std::optional<MoveStyle> pair_style;

 private:
  std::vector<std::string> texts_;
  std::vector<std::optional<Role>> roles_;
};

}  // namespace noughts
