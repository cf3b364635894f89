#include "records/split/row_source.hpp"

#include <algorithm>

#include "support/limits.hpp"

namespace noughts {
namespace {

constexpr std::size_t kSampleRows = 1000;
constexpr std::size_t kSampleBytes = 1 << 20;

RawRow text_row(std::uint64_t line, std::string text) {
  RawRow row{line, std::move(text)};
  try {
    require_text(row.text);
  } catch (const Error& error) {
    row.fault = error.what();
  }
  return row;
}

/// Whether it has nothing but separators, as a spreadsheet's empty row has.
bool is_empty(const RawRow& row) {
  return !row.fields && row.fault.empty() &&
         row.text.find_first_not_of(" \t,;|\"\f\x1a") == kNowhere;
}

}  // namespace

RowSource::RowSource(LineReader& text, RowTally& tally) : text_(text), tally_(tally) {
  for (std::size_t unmarked = 0, bytes = 0; unmarked < kSampleRows && bytes < kSampleBytes;) {
    std::optional<RawRow> row = fetch();
    if (!row) break;
    if (!row->fault.empty() && !row->has_comment_mark() && unmarked == 0)
      fail("{}: {}", tally.place(), row->fault);
    unmarked += row->has_comment_mark() ? 0 : 1;
    bytes += sizeof(RawRow) + row->text.size();
    first_rows.push_back(std::move(*row));
  }
  if (first_rows.empty())
    fail("{}: the file is empty. 'noughts datagen' makes games.", text.name());
  if (!json_) return;
  json_->fix_keys();
  const std::size_t width = keys().size();
  for (RawRow& row : first_rows) {
    if (row.fields) row.fields->resize(std::max(row.fields->size(), width), Field(""));
  }
}

std::vector<Dialect> RowSource::dialects() const {
  std::vector<std::string_view> texts;
  for (const RawRow& row : first_rows) {
    if (row.fault.empty()) texts.emplace_back(row.text);
  }
  return likely_dialects(texts);
}

std::optional<RawRow> RowSource::next() {
  if (first_rows.empty()) return fetch();
  RawRow row = std::move(first_rows.front());
  first_rows.pop_front();
  tally_.line = row.line;
  return row;
}

void RowSource::put_back_later_lines(const RawRow& comment) {
  for (std::size_t i = comment.later_lines.size(); i > 0; --i) {
    RawRow row = text_row(comment.line + i, comment.later_lines[i - 1]);
    is_empty(row) ? tally_.ignore(&RowCounts::empty, 0) : first_rows.push_front(std::move(row));
  }
}

std::optional<RawRow> RowSource::fetch() {
  while (true) {
    if (!past_comments_) {
      const std::string_view start = trim(text_.peek(limits::kLineBytes), " \t");
      past_comments_ = !start.starts_with('\n') && !starts_comment(start);
      if (past_comments_ && at_place(text_.name(), [&] { return starts_json(start); }))
        json_.emplace(text_, tally_);
    }
    if (json_) {
      std::optional<Row> fields = json_->next();
      if (!fields) return std::nullopt;
      if (fields->empty()) return RawRow{.line = tally_.line, .fault = "the JSON is damaged."};
      return RawRow{.line = tally_.line, .fields = std::move(fields)};
    }
    std::optional<RawRow> row = next_in_text();
    if (!row || !is_empty(*row)) return row;
    tally_.ignore(&RowCounts::empty, row->text.size());
  }
}

std::optional<RawRow> RowSource::next_in_text() {
  const std::string_view ahead = text_.peek(limits::kLineBytes);
  const std::string_view first_line = ahead.substr(0, ahead.find('\n'));
  const std::size_t length = first_line.find('"') != kNowhere ? row_length(ahead) : 0;
  const std::ptrdiff_t line_ends = std::ranges::count(ahead.substr(0, length), '\n');

  const std::optional<std::string_view> line = text_.next();
  if (!line) return std::nullopt;
  tally_.line = text_.line();
  std::string text(*line);
  std::vector<std::string> later_lines;
  for (std::ptrdiff_t i = 0; i < line_ends; ++i)
    text.append(" ").append(later_lines.emplace_back(text_.next().value_or("")));
  RawRow row = text_row(tally_.line, std::move(text));
  row.later_lines = std::move(later_lines);
  return row;
}

}  // namespace noughts
