#pragma once

#include <optional>
#include <string>

#include "records/choose/sample.hpp"

namespace noughts {

/// Reads a table of games or positions. It splits the file into rows (split/), lets the first 1,000
/// settle one Layout (choose/), and reads every row by that (read/).
class TableReader {
 public:
  /// Throws Error where no layout explains the file, or several do.
  TableReader(const std::string& path, LineReader& text, const BitboardRules& rules,
              const ReadingOptions& options, RowTally& tally, const Notes& notes);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] bool is_at_line() const { return source_.is_at_line(); }
  /// Counts the rows that it ignores. Nothing at the end.
  [[nodiscard]] std::optional<Record> next();

 private:
  std::optional<Record> take(const RawRow& raw);
  std::optional<Record> read(const RawRow& raw, const Row& row, std::string& why) const;
  /// Nothing if a position that was read is of no use.
  std::optional<Record> if_useful(Record record);
  [[nodiscard]] bool is_commented_out(const Row& row, bool fits) const;

  RowSource source_;
  BitboardRules rules_;
  ReadingOptions options_;
  RowTally& tally_;
  Dialect dialect_;
  Layout layout_;
  /// Whether the first column mostly starts with a digit, so that a # before one is a comment.
  bool numbered_rows_ = false;
  Headings headings_;
};

}  // namespace noughts
