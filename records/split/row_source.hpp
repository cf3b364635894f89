#pragma once

#include <deque>
#include <optional>
#include <string>

#include "records/split/csv.hpp"
#include "records/split/json_rows.hpp"

namespace noughts {

/// A row as the file has it.
struct RawRow {
  /// Where it starts.
  std::uint64_t line = 0;
  std::string text;
  /// JSON needs no Dialect, and comes split.
  std::optional<Row> fields;
  /// Why it cannot be split, if so.
  std::string fault;
  /// The lines after its first, where a quoted field spans several.
  std::vector<std::string> later_lines;

  /// Whether it starts as a comment does. It may still be data, such as a row whose first name is
  /// #blitz.
  [[nodiscard]] bool has_comment_mark() const { return starts_comment(trim(text, " \t\"")); }
};

/// The start of a table, by which its layout is chosen.
struct FirstRows {
  std::deque<RawRow> rows;
  /// The keys of JSON, and whether those say that a move's row comes before its column.
  Row keys;
  bool names_rows = false;
};

/// The rows of a CSV or JSON file. Empty ones are only counted.
class RowSource {
 public:
  /// Throws Error if the file has no row.
  RowSource(LineReader& text, RowTally& tally);

  /// Those that next() has not given yet.
  [[nodiscard]] const FirstRows& first_rows() const { return first_; }
  /// Sets the RowTally's line.
  [[nodiscard]] std::optional<RawRow> next();
  /// A comment ends with its line, so the lines that a quote in it took in are rows again.
  void put_back_later_lines(const RawRow& comment);
  /// Whether the next row is the next line of the text.
  [[nodiscard]] bool is_at_line() const { return first_.rows.empty() && !json_; }

 private:
  std::optional<RawRow> fetch();
  std::optional<RawRow> next_in_text();

  LineReader& text_;
  RowTally& tally_;
  FirstRows first_;
  bool past_comments_ = false;
  std::optional<JsonRows> json_;
};

}  // namespace noughts
