#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace noughts {

// What unicode.cpp asks of a library: of ICU in icu.cpp, or of the browser in browser/text.cpp.

/// Enough of a file to tell its encoding.
inline constexpr std::size_t kBytesToDetect = 256;

/// Turns the bytes of one file into UTF-8, a piece at a time.
class Converter {
 public:
  /// For the file that begins with `start`, from which it takes any byte-order mark.
  [[nodiscard]] static std::unique_ptr<Converter> make(std::string& start);
  virtual ~Converter() = default;

  virtual void append(std::string_view bytes, bool at_end, std::string& text) = 0;
};

/// `text` in the form NFKC, without its invisible characters.
[[nodiscard]] std::string plain_form(std::string_view text);

}  // namespace noughts
