#include "records/split/json_rows.hpp"

#include <algorithm>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

/// A list or a text that is no longer than this is rather a move, or a row of a board.
constexpr std::size_t kLongestPart = 4;

/// Whether its keys are numbers or boards, as in {"game1": ..., "game2": ...}, rather than names.
bool has_row_keys(const Json& value) {
  if (!value.is_object() || value.size() < 2) return false;
  for (const auto& item : value.items()) {
    const std::string key = lower_case(item.key());
    const bool is_board = key.size() > kLongestPart && key.find_first_not_of("xo.-_/ ") == kNowhere;
    if (!is_board && std::ranges::none_of(key, is_digit)) return false;
  }
  return true;
}

bool is_list_of_records(const Json& list) {
  const auto is_record = [&](const Json& value) {
    if (const auto* text = value.get_ptr<const std::string*>())
      return text->size() > kLongestPart && is_digit(text->front());
    return value.is_object() ? !value.contains("row") || value.size() > kLongestPart
                             : value.size() > kLongestPart || value.size() != list[0].size();
  };
  return list.is_array() && std::ranges::any_of(list, is_record);
}

}  // namespace

std::optional<Row> JsonRows::next() {
  Json record;
  if (wrapped_.empty() && !values_.next(record)) return std::nullopt;
  if (record.is_object() && values_.was_alone()) unwrap(record);
  if (!wrapped_.empty()) {
    if (unwrapped_ == wrapped_.size()) return std::nullopt;
    record = std::move(wrapped_[unwrapped_]);
    tally_.unit = ": record ";
    tally_.line = ++unwrapped_;
  }
  if (record.is_discarded()) return Row();
  std::vector<std::string> fields(names_.size());
  add_fields(record, "", fields);
  if (fields.empty()) fields.emplace_back();
  return Row(fields.begin(), fields.end());
}

void JsonRows::unwrap(Json& value) {
  if (has_row_keys(value))
    fail("{}: the JSON has a key for each row. {}", tally_.place(), kListTheRows);
  for (Json& inside : value) {
    if (inside.is_object()) unwrap(inside);
    if (is_list_of_records(inside)) std::ranges::move(inside, std::back_inserter(wrapped_));
  }
}

/// A list stays one field. An object in it gives its row and column, or else all its values.
std::string JsonRows::text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_structured()) return value.is_null() ? "" : json_text(value);
  for (const char* column : {"col", "column"}) {
    if (!value.contains("row") || !value.contains(column)) continue;
    names_rows_ = true;
    return text_of(Json::array({value["row"], value[column]}));
  }
  std::vector<std::string> items;
  for (const Json& item : value)
    items.push_back(item.is_structured() ? text_of(item) : json_text(item));
  return fmt::format("[{}]", join(items, ","));
}

/// An object names each field, with the keys above it. A record that is a list names none.
void JsonRows::add_fields(const Json& value, const std::string& name,
                          std::vector<std::string>& fields) {
  const auto plain = [&](const Json& item) { return lower_case(fold_to_ascii(text_of(item))); };
  if (value.is_object()) {
    for (const auto& item : value.items())
      add_fields(item.value(), name + '/' + lower_case(item.key()), fields);
  } else if (name.empty()) {
    for (const Json& item : value) {
      if (fields.size() <= limits::kRowFields) fields.push_back(plain(item));
    }
  } else {
    const std::size_t column = std::ranges::find(names_, name) - names_.begin();
    if (column == names_.size() && (fixed_ || column == limits::kRowFields)) return;
    if (column == names_.size()) names_.push_back(name);
    fields.resize(names_.size());
    fields[column] = plain(value);
    if (fields[column].size() > limits::kLineBytes)
      fail("{}: {} is past the limit of {} KiB for a field.", tally_.place(), in_quotes(name),
           limits::kLineBytes >> 10);
  }
}

}  // namespace noughts
