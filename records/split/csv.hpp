#pragma once

#include <string_view>
#include <vector>

#include "records/split/field.hpp"
#include "support/text.hpp"

namespace noughts {

/// How a file parts its fields. A space stands for any run of spaces.
struct Dialect {
  char separator = ',';
  /// "4,0" is the number 4.
  bool decimal_comma = false;
  /// "33-31", "B+2" and "white" are results.
  bool discs = false;
  /// Where spaces line the columns up, a row that starts here has an empty first field.
  std::size_t second_column = kNowhere;
};

inline constexpr std::string_view kFieldSeparators = "\t;|, ";

[[nodiscard]] bool starts_comment(std::string_view text);

/// The length of the row at the start of `text`, up to its line end. By RFC 4180, a line end inside
/// a quoted field does not end it. A quote that is never properly closed is an ordinary character.
[[nodiscard]] std::size_t row_length(std::string_view text);

/// The fields of a row, by RFC 4180. A row without the separator is split at the first other one
/// that it has.
[[nodiscard]] Row split_fields(std::string_view text, Dialect dialect);
/// The same as they are written, capitals and all.
[[nodiscard]] std::vector<std::string> written_fields(std::string_view text, Dialect dialect = {});

/// The dialects that most of `rows` could be in, the likeliest first. There is always one.
[[nodiscard]] std::vector<Dialect> likely_dialects(const std::vector<std::string_view>& rows);

}  // namespace noughts
