#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace noughts {

inline constexpr char32_t kBrokenCharacter = 0xfffd;
inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

struct Character {
  char32_t code;
  std::size_t bytes;
};

/// `text` must not be empty. A byte that starts no valid UTF-8 is one kBrokenCharacter.
[[nodiscard]] Character first_character(std::string_view text);
[[nodiscard]] std::size_t count_characters(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// `text` with the signs that stand for ASCII ones replaced by them: crosses and circles of other
/// scripts, middle dots, full-width forms, box drawing, typographic quotes, dashes and spaces.
/// Invisible marks are dropped; everything else stays.
[[nodiscard]] std::string fold_to_ascii(std::string_view text);

}  // namespace noughts
