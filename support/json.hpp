#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "support/error.hpp"

namespace noughts {

/// Keeps its keys in the order written.
using Json = nlohmann::ordered_json;

/// Parses an object, within the limits on depth and size.
[[nodiscard]] Json parse_json(std::string_view text);
/// On one line. Use this and not dump(), which throws on broken UTF-8 and is slow to compile.
[[nodiscard]] std::string json_text(const Json& value);
/// The same with a line end.
[[nodiscard]] std::string json_line(const Json& value);
/// Indented for people to read, with each list of plain values on one line.
[[nodiscard]] std::string json_page(const Json& value);

/// The double that prints as `value`'s shortest decimal and reads back as the same float.
[[nodiscard]] double json_number(float value);

/// The start of every stored document.
[[nodiscard]] Json start_document(std::string_view kind, int format_version);
/// Refuses another kind of document, and a format newer than `newest_version`.
void require_document(const Json& document, std::string_view kind, int newest_version);

// Members of an object. Each throws an Error that names the key.
[[nodiscard]] const Json& member(const Json& object, const char* key);
[[nodiscard]] const Json& list_member(const Json& object, const char* key);
[[nodiscard]] std::string text_member(const Json& object, const char* key);
[[nodiscard]] bool bool_member(const Json& object, const char* key);
[[nodiscard]] bool bool_member(const Json& object, const char* key, bool if_absent);
[[nodiscard]] int int_member(const Json& object, const char* key, int least, int most);
[[nodiscard]] double real_member(const Json& object, const char* key, double least, double most);

/// Fills `values` from a list of as many numbers. Throws an Error that names `what`.
void read_numbers(const Json& list, std::span<float> values, std::string_view what);

}  // namespace noughts
