#include "records/table_reader.hpp"

#include <algorithm>

#include "records/choose/choice.hpp"
#include "support/limits.hpp"

namespace noughts {
namespace {

/// Such as an index or a date, rather than a name.
bool is_numbering(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && std::ranges::none_of(text, is_letter);
}

}  // namespace

TableReader::TableReader(const std::string& path, LineReader& text, const BitboardRules& rules,
                         const ReadingOptions& options, RowTally& tally, const Notes& notes)
    : source_(text, tally),
      rules_(rules),
      options_(options),
      tally_(tally),
      headings_{rules, options.to_grade} {
  const auto header = std::ranges::find_if(source_.first_rows, [&](const RawRow& raw) {
    return !raw.has_comment_mark() || count_known_names(rules, raw.split({})) > 0;
  });
  if (header != source_.first_rows.end()) header->is_header = options.header;
  const Choice choice = choose_layout(rules, source_, options);
  dialect_ = choice.sample.dialect;
  layout_ = choice.best().layout;
  numbered_rows_ = choice.sample.most([](const Row& row) { return is_numbering(row[0].text); });

  tally.advice = at_place(text.name(), [&] { return doubt_about(choice, path, source_); });
  const bool can_skip = tally.advice.empty() && !options.to_grade && !options.as_player;
  tally.skip_bad = options.skip_bad && can_skip;
  if (can_skip)
    tally.advice =
        fmt::format("Use --skip-bad to leave such {} out.", layout_.games ? "games" : "rows");
  if (const std::string note = describe(choice); !note.empty()) notes(text.name() + ' ' + note);
}

std::optional<Record> TableReader::next() {
  while (const std::optional<RawRow> raw = source_.next()) {
    if (std::optional<Record> record = take(*raw)) return record;
  }
  return std::nullopt;
}

std::optional<Record> TableReader::take(const RawRow& raw) {
  if (raw.is_header) {
    tally_.ignore(&RowCounts::header, raw.text.size());
    return std::nullopt;
  }
  const bool marked = raw.has_comment_mark();
  std::string why = raw.fault;
  // Only a board, or a column that is skipped, can start like a comment.
  const Row row = marked && layout_.columns[0] == Role::kMoves ? Row() : raw.split(dialect_);
  if (row.size() > limits::kRowFields)
    why = fmt::format(
        "the row has more than the limit of {} fields. Put each record on a line of its own.",
        limits::kRowFields);

  const bool blank = !row.empty() && std::ranges::all_of(row, &Field::is_blank);
  const bool readable = why.empty() && !row.empty() &&
                        (!blank || layout_.has_board() || row[0].written.starts_with('['));
  std::optional<Record> record = readable ? read(raw, row, why) : std::nullopt;
  if (marked && is_commented_out(row, record.has_value())) {
    tally_.ignore(&RowCounts::comment, raw.text.size());
    source_.put_back_later_lines(raw);
  } else if (record) {
    headings_.data_has_begun = true;
    return if_useful(std::move(*record));
  } else if (blank || (row.empty() && why.empty()) ||
             (options_.as_player && why == kRowHasNoMove)) {
    tally_.ignore(&RowCounts::empty, raw.text.size());
  } else if (!raw.fields && !row.empty() && headings_.take(row)) {
    tally_.ignore(&RowCounts::header, raw.text.size());
  } else {
    headings_.data_has_begun = true;
    tally_.reject(why);
  }
  return std::nullopt;
}

/// Files that were joined or edited may have rows with another separator, or with a remark at the
/// end.
std::optional<Record> TableReader::read(const RawRow& raw, const Row& row, std::string& why) const {
  std::optional<Record> record = read_row(rules_, layout_, row, &why);
  if (record || raw.fields) return record;
  const std::string_view text =
      std::string_view(raw.text).substr(0, std::min(raw.text.find(" #"), raw.text.find(" //")));
  for (const char separator : kFieldSeparators) {
    const bool is_new = text.size() < raw.text.size() ||
                        (separator != dialect_.separator && row.size() != layout_.columns.size());
    if (!record && is_new && text.find(separator) != kNowhere)
      record = read_row(rules_, layout_, split_fields(text, {separator}));
  }
  return record;
}

std::optional<Record> TableReader::if_useful(Record record) {
  if (layout_.games || record.position.moves != 0) return record;
  const bool over = is_over(rules_, record.position.board.position);
  if (over && options_.to_grade && layout_.has(Role::kObf)) {
    tally_.leave_unused("the game is over, so there is no move to grade.");
  } else if (!over && layout_.owner) {
    tally_.leave_unused(
        fmt::format("the move is {0}'s, but it is not {0}'s turn.", letter(*layout_.owner)));
  } else if (over || options_.to_grade) {
    return record;
  } else {
    const std::string cause(kRowHasNoMove);
    layout_.has(Role::kObf) ? tally_.leave_unused(cause) : tally_.reject(cause);
  }
  return std::nullopt;
}

bool TableReader::is_commented_out(const Row& row, bool fits) const {
  if (row.empty() || layout_.columns[0] != Role::kSkip) return !fits;
  if (numbered_rows_ && is_numbering(trim(row[0].text, "#/% "))) return true;
  // Under a header, a row of its width is data even if it is bad.
  return !fits && (tally_.counts().header == 0 || row.size() != layout_.columns.size() ||
                   headings_.looks_like_one(row));
}

}  // namespace noughts
