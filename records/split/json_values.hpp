#pragma once

#include "records/row_tally.hpp"
#include "support/json.hpp"
#include "support/line_reader.hpp"

namespace noughts {

inline constexpr std::string_view kListTheRows =
    "Write its rows as a list, as pandas does with to_json(orient='records').";

/// Whether `text` is JSON. Lines such as [4, 0, 8] or [[1, 1], [0, 0]] are rather rows of CSV.
[[nodiscard]] bool starts_json(std::string_view text);

/// The values of a JSON or JSON Lines file, one at a time. A list gives its elements.
class JsonValues {
 public:
  JsonValues(LineReader& text, RowTally& tally) : text_(text), tally_(tally) {}

  /// False at the end. Sets the RowTally's line. A damaged line of JSON Lines gives a discarded
  /// value, and other damage an Error.
  [[nodiscard]] bool next(Json& value);
  /// Whether the file holds nothing but the value that next() gave.
  [[nodiscard]] bool was_alone() { return count_ == 1 && !in_list_ && look() == 0; }

 private:
  /// The character at which the next value or bracket starts, or 0 at the end.
  char look();

  LineReader& text_;
  RowTally& tally_;
  bool in_list_ = false;
  std::uint64_t count_ = 0;
};

}  // namespace noughts
