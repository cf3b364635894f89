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
  /// Whether it is the row that --header speaks of.
  bool is_header = false;

  /// Empty if it has a fault.
  [[nodiscard]] Row split(Dialect dialect) const {
    return fields ? *fields : fault.empty() ? split_fields(text, dialect) : Row();
  }
  /// Whether it starts as a comment does. It may still be data, such as a row whose first name is
  /// #blitz.
  [[nodiscard]] bool has_comment_mark() const { return starts_comment(trim(text, " \t\"")); }
};

/// The rows of a CSV or JSON file. Empty ones are only counted.
class RowSource {
 public:
  /// Throws Error if the file has no row.
  RowSource(LineReader& text, RowTally& tally);

  /// Sets the RowTally's line.
  [[nodiscard]] std::optional<RawRow> next();
  /// A comment ends with its line, so the lines that a quote in it took in are rows again.
  void put_back_later_lines(const RawRow& comment);
  /// Whether the next row is the next line of the text.
  [[nodiscard]] bool is_at_line() const { return first_rows.empty() && !json_; }
  /// Whether text follows the first rows.
  [[nodiscard]] bool goes_on() const { return !text_.peek(1).empty(); }
  /// Those that the first rows could be in, the likeliest first. There is always one.
  [[nodiscard]] std::vector<Dialect> dialects() const;
  /// The keys of JSON, and whether those say that a move's row comes before its column.
  [[nodiscard]] Row keys() const { return json_ ? json_->keys() : Row(); }
  [[nodiscard]] bool names_rows() const { return json_ && json_->names_rows(); }

  /// The rows that a layout is chosen by, until next() gives them.
  std::deque<RawRow> first_rows;

 private:
  std::optional<RawRow> fetch();
  std::optional<RawRow> next_in_text();

  LineReader& text_;
  RowTally& tally_;
  bool past_comments_ = false;
  std::optional<JsonRows> json_;
};

}  // namespace noughts
