#include "support/escaping.hpp"

#include <algorithm>
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character next = first_character(text);
    const bool control = next.code < 0x20 || (next.code >= 0x7f && next.code < 0xa0);
    for (const char byte : text.substr(0, next.bytes)) {
      if (control || next.code >= 0xfffd) {
        safe += next.bytes == 4 ? std::string(1, byte)
                                : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      } else {
        safe += byte;
      }
    }
    text.remove_prefix(next.bytes);
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kShown = 60;
  return fmt::format("'{}{}'", printable(text.substr(0, kShown)),
                     text.size() > kShown ? "..." : "");
}

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
  if (field.find_first_of(",;\"") == std::string::npos) return field;
  return fmt::format("\"{}\"", replace_all(field, "\"", "\"\""));
}

std::string xml_text(std::string_view text) {
  std::string safe = replace_all(printable(text), "&", "&amp;");
  safe = replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;");
  return replace_all(safe, "\"", "&quot;");
}

std::string shell_word(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_-./,:=").find(c) != kNowhere;
  });
  if (plain) return std::string(text);
  return '\'' + replace_all(std::string(text), "'", R"('\'')") + '\'';
}

}  // namespace noughts
