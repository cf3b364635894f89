#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace noughts {

class Converter;

inline constexpr char32_t kBrokenCharacter = 0xfffd;

struct Character {
  char32_t code;
  std::size_t bytes;
};

/// `text` must not be empty. Bytes that are not valid UTF-8 give kBrokenCharacter.
[[nodiscard]] Character first_character(std::string_view text);
[[nodiscard]] std::size_t count_characters(std::string_view text);

/// `text` with the symbols that stand for ASCII ones replaced by them: crosses and circles of other
/// scripts, middle dots, full-width forms, box drawing, typographic quotes, dashes and spaces.
/// Invisible characters are dropped.
[[nodiscard]] std::string fold_to_ascii(std::string_view text);

/// Converts text as it was saved to UTF-8 with "\n" line ends, a piece at a time. It takes UTF-8
/// and UTF-16 of either byte order, with or without a byte-order mark, and LF, CRLF or CR.
class TextDecoder {
 public:
  TextDecoder();
  ~TextDecoder();

  /// Appends to `text`. Empty `bytes` mark the end of the input.
  void decode(std::string_view bytes, std::string& text);

 private:
  void unify_line_ends(std::string& text, std::size_t from);

  std::string start_;  ///< The first bytes, until there are enough to tell their encoding.
  std::unique_ptr<Converter> converter_;
  bool after_return_ = false;
};

[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace noughts
