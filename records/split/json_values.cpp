#include "records/split/json_values.hpp"

#include <array>
#include <istream>
#include <optional>
#include <tuple>

#include "records/split/csv.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// Lets nlohmann's parser read a text, and tells how far it has got.
struct TextBuffer : std::streambuf {
  explicit TextBuffer(std::string_view text) {
    char* const start = const_cast<char*>(text.data());  // It is never written to.
    setg(start, start, start + text.size());
  }
  [[nodiscard]] std::size_t used() const { return gptr() - eback(); }
};

struct Extent {
  /// Of the value, or as far as the parser got.
  std::size_t bytes = 0;
  bool is_whole = false;
};

/// Of the value at the start of `text`. It keeps no value, and so can hold one to the limits first.
Extent measure_json(std::string_view text) {
  using Event = Json::parse_event_t;
  TextBuffer buffer(text);
  std::istream stream(&buffer);
  std::optional<Extent> whole;
  std::array<std::size_t, limits::kJsonDepth + 2> keys{};
  const auto watch = [&](int depth, Event event, const Json& /*value*/) {
    const bool opens = event == Event::array_start || event == Event::object_start;
    if (opens && depth >= limits::kJsonDepth)
      fail("the JSON is nested deeper than the limit of {} levels.", limits::kJsonDepth);
    if (opens) keys.at(depth + 1) = 0;
    if (event == Event::key && ++keys.at(depth) > limits::kRowFields)
      fail("an object has more than the limit of {} keys. {}", limits::kRowFields, kListTheRows);
    if (depth == 0 && !opens) whole = {buffer.used(), true};
    return opens || event == Event::key;
  };
  std::ignore = Json::parse(stream, watch, false);
  return whole.value_or(Extent{buffer.used()});
}

}  // namespace

bool starts_json(std::string_view text) {
  text = trim(text);
  const std::string_view inside = trim(text.substr(text.empty() ? 0 : 1));
  if (text.starts_with('{')) return inside.starts_with('"');
  if (!text.starts_with('[') || inside.find_first_of("{[\"") != 0) return false;
  if (inside[0] == '{') return true;
  // A list of lists or of texts, unless more follows it, or those are the moves of one game.
  const std::string_view first = inside.substr(0, measure_json(inside).bytes);
  return measure_json(text).bytes == text.size() &&
         (first[0] == '[' ? std::ranges::count(first, ',') > 1
                          : first.size() > std::string_view("\"x:10\"").size());
}

bool JsonValues::next(Json& value) {
  char start = look();
  for (; start == (in_list_ ? ']' : '['); start = look()) {
    in_list_ = !in_list_;
    text_.skip(1);
  }
  tally_.line = text_.line() + 1;
  if (start == 0 && in_list_) fail("{}: the JSON ends too early.", tally_.place());
  if (start == 0) return false;

  ++count_;
  for (std::size_t bytes = limits::kLineBytes; bytes <= limits::kJsonRecordBytes; bytes *= 4) {
    const std::string_view ahead = text_.peek(bytes);
    const Extent extent = at_place(tally_.place(), [&] { return measure_json(ahead); });
    if (extent.is_whole) {
      value = Json::parse(ahead.substr(0, extent.bytes), nullptr, false);
      text_.skip(extent.bytes);
      return true;
    }
    if (extent.bytes == bytes) continue;
    if (!in_list_ && count_ > 1) {
      std::ignore = text_.next();
      value = Json(Json::value_t::discarded);
      return true;
    }
    text_.skip(extent.bytes - 1);
    fail("{}: the JSON {}.", text_.place(text_.line() + 1),
         extent.bytes == ahead.size() ? "ends too early" : "is damaged");
  }
  fail("{}: a JSON value is past the limit of {} MiB. Write one record per line, or one list.",
       tally_.place(), limits::kJsonRecordBytes >> 20);
}

char JsonValues::look() {
  for (std::size_t spaces = 0; spaces < limits::kBytesWithoutData; ++spaces) {
    const std::string_view ahead = text_.peek(3);
    if (ahead.empty()) return 0;
    if (!in_list_ && starts_comment(ahead)) {
      tally_.ignore(&RowCounts::comment, text_.next().value_or("").size());
    } else if (ahead.find_first_of(" \t\n,\x1a") == 0) {
      text_.skip(1);
    } else {
      return ahead[0] == 0 ? '?' : ahead[0];
    }
  }
  fail("{}: no JSON starts within the limit of {} MiB.", text_.place(text_.line() + 1),
       limits::kBytesWithoutData >> 20);
}

}  // namespace noughts
