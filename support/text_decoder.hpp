#pragma once

#include <string>
#include <string_view>

namespace noughts {

/// Turns text as it was saved into UTF-8 with "\n" line ends, a piece at a time. It takes UTF-8 and
/// UTF-16 of either byte order, with or without a byte-order mark, and LF, CRLF or CR.
class TextDecoder {
 public:
  /// Appends to `text`. Empty `bytes` mark the end of the input.
  void decode(std::string_view bytes, std::string& text);

 private:
  enum class Encoding { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void choose_encoding(bool at_end);
  void decode_utf16(std::string& text);
  void unify_line_ends(std::string& text, std::size_t from);

  Encoding encoding_ = Encoding::kUnknown;
  std::string pending_;  ///< Bytes that do not make a character yet.
  bool after_return_ = false;
};

[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace noughts
