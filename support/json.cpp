#include "support/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "support/escaping.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

/// A pass of its own that keeps no value, since nlohmann searches a list that it keeps again after
/// each object in it.
void require_within_limits(std::string_view text) {
  using Event = Json::parse_event_t;
  std::size_t values = 0;
  std::size_t keys = 0;
  const auto check = [&](int depth, Event event, const Json& /*value*/) {
    const bool opens = event == Event::array_start || event == Event::object_start;
    if (opens && depth >= limits::kJsonDepth) {
      fail("the JSON is nested deeper than the limit of {} levels.", limits::kJsonDepth);
    }
    if ((opens || event == Event::value) && ++values > limits::kJsonValues) {
      fail("the JSON holds more than the limit of {} values.", thousands(limits::kJsonValues));
    }
    if (event == Event::key && ++keys > limits::kJsonKeys) {
      fail("the JSON holds more than the limit of {} keys.", thousands(limits::kJsonKeys));
    }
    return opens || event == Event::key;
  };
  std::ignore = Json::parse(text, check);
}

void append_page(std::string& page, const Json& value, const std::string& indent) {
  const auto nested = [](const Json& item) { return item.is_structured(); };
  if (!value.is_structured() || value.empty() ||
      (value.is_array() && std::none_of(value.begin(), value.end(), nested))) {
    page += json_text(value);
    return;
  }
  const std::string deeper = indent + "  ";
  page += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    page += (item == value.begin() ? "\n" : ",\n") + deeper;
    if (value.is_object()) page += json_text(item.key()) + ": ";
    append_page(page, *item, deeper);
  }
  page += '\n' + indent + (value.is_array() ? ']' : '}');
}

}  // namespace

Json parse_json(std::string_view text) {
  Json value;
  try {
    require_within_limits(text);
    value = Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error"
    fail("the JSON is damaged or truncated: {}.", printable(what.substr(what.find(' ') + 1, 160)));
  }
  if (!value.is_object()) fail("the JSON must be an object.");
  return value;
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_line(const Json& value) { return json_text(value) + '\n'; }

std::string json_page(const Json& value) {
  std::string page;
  append_page(page, value, "");
  return page + '\n';
}

double json_number(float value) {
  const double shortest = parse_number(fmt::format("{}", value)).value_or(value);
  return static_cast<float>(shortest) == value ? shortest : value;
}

Json start_document(std::string_view kind, int format_version) {
  return {{"kind", kind}, {"format_version", format_version}};
}

void require_document(const Json& document, std::string_view kind, int newest_version) {
  if (const std::string found = text_member(document, "kind"); found != kind) {
    fail("the file's kind is {}, where '{}' is needed.", in_quotes(found), kind);
  }
  const int version = int_member(document, "format_version", 1, 1'000'000'000);
  if (version > newest_version) {
    fail("format version {} is newer than this noughts, which reads up to {}. Upgrade noughts.",
         version, newest_version);
  }
}

const Json& member(const Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) fail("\"{}\" is missing.", key);
  return object[key];
}

const Json& list_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_array()) fail("\"{}\" must be a list.", key);
  return value;
}

std::string text_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_string()) fail("\"{}\" must be text.", key);
  return value.get<std::string>();
}

bool bool_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_boolean()) fail("\"{}\" must be true or false.", key);
  return value.get<bool>();
}

bool bool_member(const Json& object, const char* key, bool if_absent) {
  return object.contains(key) ? bool_member(object, key) : if_absent;
}

int int_member(const Json& object, const char* key, int least, int most) {
  const double value = real_member(object, key, least, most);
  if (value != std::trunc(value)) fail("\"{}\" must be a whole number.", key);
  return static_cast<int>(value);
}

double real_member(const Json& object, const char* key, double least, double most) {
  const Json& value = member(object, key);
  if (!value.is_number() || value.get<double>() < least || value.get<double>() > most) {
    fail("\"{}\" must be a number from {} to {}.", key, least, most);
  }
  return value.get<double>();
}

void read_numbers(const Json& list, std::span<float> values, std::string_view what) {
  if (!list.is_array() || list.size() != values.size()) {
    fail("{} must be a list of {}.", what, count_of(values.size(), "number"));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!list[i].is_number() ||
        std::abs(list[i].get<double>()) > std::numeric_limits<float>::max()) {
      fail("{} must hold only numbers that fit a float.", what);
    }
    values[i] = list[i].get<float>();
  }
}

}  // namespace noughts
