#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/split/field.hpp"
#include "records/split/json_values.hpp"

namespace noughts {

/// The records of a JSON or JSON Lines file. A record is a value on the top level, or an element of
/// a list that stands there or inside objects, as in {"games": [...]}. Each key is a column.
class JsonRows {
 public:
  JsonRows(LineReader& text, RowTally& tally) : values_(text, tally), tally_(tally) {}

  /// A damaged line gives a row with no fields.
  [[nodiscard]] std::optional<Row> next();

  /// The keys seen so far, in the order of the fields.
  [[nodiscard]] Row keys() const { return {names_.begin(), names_.end()}; }
  /// Whether moves came as objects with a row and a column, which the fields give in that order.
  [[nodiscard]] bool names_rows() const { return names_rows_; }
  /// From now on, every row has a field for each of keys(), and for nothing else.
  void fix_keys() { fixed_ = true; }

 private:
  /// Moves the records inside `value` to `wrapped_`.
  void unwrap(Json& value);
  std::string text_of(const Json& value);
  void add_fields(const Json& value, const std::string& name, std::vector<std::string>& fields);

  JsonValues values_;
  RowTally& tally_;
  std::vector<Json> wrapped_;
  std::size_t unwrapped_ = 0;
  std::vector<std::string> names_;
  bool names_rows_ = false;
  bool fixed_ = false;
};

}  // namespace noughts
