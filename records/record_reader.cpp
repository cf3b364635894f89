#include "records/record_reader.hpp"

#include <algorithm>

#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::size_t kSampleRows = 1000;
constexpr std::size_t kSampleBytes = 1 << 20;
constexpr std::uint64_t kFaultsShown = 5;

/// Such as an index or a date, rather than a name.
bool is_numbering(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && std::ranges::none_of(text, is_letter);
}

}  // namespace

std::optional<Rules> rules_of_files(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    if (data_extension(path) == ".wtb" || data_extension(path) == ".obf") return Othello();
  }
  return std::nullopt;
}

RecordReader::RecordReader(const std::string& path, const Rules& rules,
                           const ReadingOptions& options, Notes notes)
    : source_(path), rules_(rules), options_(options), notes_(std::move(notes)) {
  if (source_.is_wthor()) {
    if (rules != rules_of_files({path}) || options.to_grade)
      fail("{} is a WTHOR file, which holds whole games of othello.", source_.lines().name());
    dialect_.discs = true;
    layout_.checks_result = options.result != ResultPlace::kNone;
    options_.header = false;
    return;
  }
  const bool sample_is_whole = read_sample();
  const std::vector<RawRow> rows(sample_.begin(), sample_.end());
  Row keys;
  if (JsonRows* json = source_.json()) {
    json->fix_names();
    for (const std::string& name : json->names()) keys.emplace_back(lower_case(name));
    for (RawRow& row : sample_) {
      if (row.fields && row.fields->size() < keys.size())
        row.fields->resize(keys.size(), Field(""));
    }
  }

  const Choice choice = choose_layout(rules, rows, keys, options);
  dialect_ = choice.dialect;
  layout_ = choice.layout;
  numbered_rows_ = choice.sample.is_most(std::ranges::count_if(
      choice.sample.rows, [](const Row& row) { return is_numbering(row[0].text); }));
  if (layout_ == Layout() && source_.json() == nullptr) plain_.emplace(rules);

  doubt_ = doubt_about(choice, rows, keys);
  const bool data_may_follow = choice.sample.rows.empty() && !sample_is_whole;
  if (doubt_ && doubt_->whole_file && !data_may_follow) {
    fail("{}: {}", source_.place(rows.front().line),
         options.as_player
             ? fmt::format("these are not rows of board,move for {}. 'noughts records' "
                           "says more of why.",
                           rules.name())
             : doubt_->advice);
  }
  if (const std::string text = describe(choice); !text.empty())
    notes_(source_.lines().name() + ' ' + text);
}

bool RecordReader::next(GameRecord& game) {
  if (plain_ && sample_.empty()) {
    LineReader& lines = source_.lines();
    if (const std::size_t bytes = plain_->parse(lines.buffered().data(), game)) {
      lines.skip_line(bytes);
      ++counts_.data;
      bytes_without_data_ = 0;
      return true;
    }
  }
  Record record;
  const bool found = next(record);
  game = record.game;
  return found;
}

bool RecordReader::next(LabelledPosition& position) {
  Record record;
  const bool found = next(record);
  position = record.position;
  return found;
}

bool RecordReader::next(Record& record) {
  while (true) {
    const std::optional<RawRow> raw = sample_.empty() ? fetch() : std::move(sample_.front());
    if (!raw) break;
    if (!sample_.empty()) sample_.pop_front();
    if (std::optional<Record> taken = take(*raw)) {
      record = *taken;
      line_ = raw->line;
      bytes_without_data_ = 0;
      ++counts_.data;
      return true;
    }
    require_data_soon(*raw);
  }
  if (counts_.skipped > 0)
    notes_(fmt::format("{}: skipped {}.", source_.lines().name(),
                       count_of(counts_.skipped, "bad row")));
  return false;
}

std::optional<RawRow> RecordReader::fetch() {
  std::optional<RawRow> row;
  while ((row = source_.next()) && is_empty(*row)) {
    ++counts_.empty;
    require_data_soon(*row);
  }
  return row;
}

bool RecordReader::read_sample() {
  bool ended = false;
  for (std::size_t unmarked = 0, bytes = 0; unmarked < kSampleRows && bytes < kSampleBytes;) {
    std::optional<RawRow> row = fetch();
    ended = !row;
    if (ended) break;
    const bool marked = has_comment_mark(*row);
    if (!row->fault.empty() && !marked && (unmarked == 0 && source_.json() == nullptr))
      fail("{}: {}", source_.place(row->line), row->fault);
    unmarked += marked ? 0 : 1;
    bytes += sizeof(RawRow) + row->text.size();
    sample_.push_back(std::move(*row));
  }
  if (sample_.empty()) {
    fail("{}: the file {}", source_.lines().name(),
         source_.json() == nullptr
             ? "is empty. 'noughts datagen' makes games."
             : "is JSON, but holds no list of records. Write its rows as a list, not under a key "
               "each, as pandas does with to_json(orient='records').");
  }
  return ended;
}

std::optional<Record> RecordReader::take(const RawRow& raw) {
  const bool marked = has_comment_mark(raw);
  if (options_.header) {
    options_.header = marked && count_known_names(rules_, split_fields(raw.text, dialect_)) == 0;
    if (options_.header) {
      count_comment(raw);
    } else {
      ++counts_.header;
    }
    return std::nullopt;
  }
  std::string why = raw.fault;
  // Only a board, or a column that is skipped, can start like a comment.
  const Row row = !why.empty() || (marked && layout_.columns[0] == Role::kMoves) ? Row()
                  : raw.fields                                                   ? *raw.fields
                               : split_fields(raw.text, dialect_);
  if (row.size() > limits::kRowFields)
    why = fmt::format(
        "the row has more than the limit of {} fields. Put each record on a line of its own.",
        limits::kRowFields);

  const bool blank = !row.empty() && std::ranges::all_of(row, &Field::is_blank);
  const bool readable = why.empty() && !row.empty() &&
                        (!blank || layout_.has_board() || row[0].written.starts_with('['));
  std::optional<Record> record = readable ? read(raw, row, why) : std::nullopt;
  if (marked && is_commented_out(row, record.has_value())) {
    count_comment(raw);
  } else if (record) {
    return record;
  } else if (blank || (row.empty() && why.empty()) ||
             (options_.as_player && why == kRowHasNoMove)) {
    ++counts_.empty;
  } else if (!raw.fields && !row.empty() && is_heading(row)) {
    ++counts_.header;
  } else {
    reject(raw.line, why);
  }
  return std::nullopt;
}

/// Files that were joined or edited may have rows with another separator, or with a remark at the
/// end.
std::optional<Record> RecordReader::read(const RawRow& raw, const Row& row,
                                         std::string& why) const {
  std::optional<Record> record = read_row(rules_, layout_, row, &why);
  if (record && !layout_.games && record->position.moves == 0 && !options_.to_grade &&
      !is_over(rules_, record->position.board.position)) {
    why = kRowHasNoMove;
    return std::nullopt;
  }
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

bool RecordReader::is_commented_out(const Row& row, bool fits) const {
  if (row.empty() || layout_.columns[0] != Role::kSkip) return !fits;
  if (numbered_rows_ && is_numbering(trim(row[0].text, "#/% "))) return true;
  // Under a header, a row of its width is data even if it is bad.
  return !fits && (counts_.header == 0 || row.size() != layout_.columns.size() ||
                   looks_like_heading(rules_, row));
}

/// A comment ends with its line, so the lines that a quote in it took in are rows again.
void RecordReader::count_comment(const RawRow& raw) {
  ++counts_.comment;
  for (std::size_t i = raw.later_lines.size(); i > 0; --i) {
    RawRow row = text_row(raw.line + i, raw.later_lines[i - 1]);
    if (is_empty(row)) {
      ++counts_.empty;
    } else {
      sample_.push_front(std::move(row));
    }
  }
}

/// After the data has begun, only a repeat of an earlier heading is one.
bool RecordReader::is_heading(const Row& row) {
  if (source_.is_wthor() || layout_.has(Role::kObf) || !looks_like_heading(rules_, row))
    return false;
  if (counts_.data + counts_.skipped > 0) return headings_.contains(heading_key(row));
  if (headings_.size() < kSampleRows) headings_.insert(heading_key(row));
  return true;
}

void RecordReader::reject(std::uint64_t line, const std::string& cause) {
  const std::string place = source_.place(line);
  if (options_.as_player) fail("{}: {}", place, cause);
  const bool can_skip = !options_.to_grade && (!doubt_ || doubt_->can_skip);
  if (!options_.skip_bad || !can_skip) {
    const std::string skip = can_skip ? fmt::format(" Use --skip-bad to leave such {} out.",
                                                    layout_.games ? "games" : "rows")
                                      : "";
    fail("{}: {}{}", place, cause, doubt_ ? ' ' + doubt_->advice : skip);
  }
  if (++counts_.skipped <= kFaultsShown) notes_(fmt::format("skipping {}: {}", place, cause));
}

void RecordReader::require_data_soon(const RawRow& row) {
  bytes_without_data_ += row.text.size() + 1;
  if (bytes_without_data_ <= limits::kBytesWithoutData) return;
  fail("{}: more than the limit of {} MiB in a row holds no data.", source_.place(row.line),
       limits::kBytesWithoutData >> 20);
}

}  // namespace noughts
