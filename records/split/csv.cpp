#include "records/split/csv.hpp"

#include <algorithm>
#include <utility>

#include "support/numbers.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

/// The length of the quoted field at the start of `text`, which one of `followers` or the end must
/// follow; or 0.
std::size_t quoted_length(std::string_view text, std::string_view followers) {
  if (!text.starts_with('"')) return 0;
  std::size_t end = 1;
  while ((end = text.find('"', end)) != kNowhere && text.substr(++end).starts_with('"')) ++end;
  if (end == kNowhere) return 0;
  const std::size_t next = followers == " " ? end : text.find_first_not_of(' ', end);
  return next >= text.size() || followers.find(text[next]) != kNowhere ? end : 0;
}

std::string_view without_outer_quotes(std::string_view row) {
  return !row.empty() && quoted_length(row, "") == row.size() ? row.substr(1, row.size() - 2) : row;
}

/// Where spaces separate, the arrow of "4 -> 0" and the verb of "O wins" are no fields.
bool adds_nothing(const std::string& before, const std::string& word) {
  const std::string verb = lower_case(word);
  return word == "->" || ((verb == "wins" || verb == "won" || verb == "win") &&
                          (verdict_of(lower_case(before)) || verdict_of_discs(lower_case(before))));
}

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t end = 0; end != kNowhere; text.remove_prefix(end + 1)) {
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    if (separator == ' ' && start == text.size() && !pieces.empty()) break;
    const std::size_t quoted = quoted_length(text.substr(start), {&separator, 1});
    end = text.find(separator, start + quoted);
    // A list such as Python prints goes on after each of its commas.
    while (separator == ' ' && end != kNowhere && text[start] == '[' && text[end - 1] == ',')
      end = text.find(' ', end + 1);
    pieces.push_back(
        quoted == 0 ? std::string(text.substr(0, end).substr(separator == ' ' ? start : 0))
                    : replace_all(std::string(text.substr(start + 1, quoted - 2)), "\"\"", "\""));
    if (separator == ' ' && pieces.size() > 1 && adds_nothing(pieces.end()[-2], pieces.back()))
      pieces.pop_back();
  }
  return pieces;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
}

bool is_decimal(const std::string& piece) {
  return piece.find(',') != kNowhere && parse_number(trim(replace_all(piece, ",", ".")));
}

/// Of the first row with a gap after its first field.
std::size_t second_column_of(const std::vector<std::string_view>& rows) {
  for (const std::string_view row : rows) {
    const std::size_t gap = row.find(' ');
    if (gap != 0 && gap == row.find("  ")) return row.find_first_not_of(' ', gap);
  }
  return kNowhere;
}

}  // namespace

bool starts_comment(std::string_view text) {
  for (const std::string_view error :
       {"#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (text.starts_with(error)) return false;  // A spreadsheet wrote that in place of data.
  }
  return text.starts_with('#') || text.starts_with("//") || text.starts_with('%') ||
         text.starts_with("```");
}

std::size_t row_length(std::string_view text) {
  bool starts_field = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') return at;
    if (const std::size_t quoted = starts_field ? quoted_length(text.substr(at), "\t;|,\n") : 0)
      at += quoted - 1;
    starts_field =
        std::string_view("\t;|,").find(text[at]) != kNowhere || (starts_field && text[at] == ' ');
  }
  return text.size();
}

std::vector<std::string> written_fields(std::string_view text, Dialect dialect) {
  std::vector<std::string> pieces = split_at(text, dialect.separator);
  if (pieces.size() == 1) {
    // Some programs quote a whole line, and some keyboards type full-width commas.
    const std::string inside = is_ascii(text) ? pieces[0] : fold_to_ascii(pieces[0]);
    pieces = split_at(inside, dialect.separator);
    for (const char other : kFieldSeparators) {
      if (pieces.size() == 1 && !(other == ',' && dialect.decimal_comma))
        pieces = split_at(inside, other);
    }
  }

  return pieces;
}

Row split_fields(std::string_view text, Dialect dialect) {
  const bool ascii = is_ascii(text);
  std::vector<std::string> pieces = written_fields(text, dialect);
  Row row;
  row.reserve(pieces.size());
  if (text.starts_with(' ') && text.find_first_not_of(' ') == dialect.second_column)
    row.emplace_back("");
  for (std::string& piece : pieces) {
    if (dialect.decimal_comma && is_decimal(piece)) std::ranges::replace(piece, ',', '.');
    Field& field = row.emplace_back(lower_case(ascii ? piece : fold_to_ascii(piece)));
    if (const auto verdict = dialect.discs ? verdict_of_discs(field.text) : std::nullopt)
      field.verdict = verdict;
  }
  return row;
}

std::vector<Dialect> likely_dialects(const std::vector<std::string_view>& rows) {
  std::vector<std::pair<std::size_t, Dialect>> found;
  for (const char separator : kFieldSeparators) {
    std::size_t parted = 0;
    bool decimals = false;
    for (const std::string_view row : rows) {
      const std::vector<std::string> pieces = split_at(without_outer_quotes(row), separator);
      parted += pieces.size() > 1 ? 1 : 0;
      decimals = decimals || std::ranges::any_of(pieces, is_decimal);
    }
    if (2 * parted <= rows.size()) continue;
    if (decimals && separator != ',') found.push_back({parted, {separator, true}});
    found.push_back({parted, {separator}});
    if (separator == ' ') found.back().second.second_column = second_column_of(rows);
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& entry) {
    return std::pair(entry.second.separator != ' ', entry.first);
  });

  std::vector<Dialect> dialects(std::max<std::size_t>(found.size(), 1));
  std::ranges::transform(found, dialects.begin(), [](const auto& entry) { return entry.second; });
  return dialects;
}

}  // namespace noughts
