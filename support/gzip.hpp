#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct z_stream_s;

namespace noughts {

// Everything that needs zlib. No other file includes it.

/// Unpacks a gzip file, or several that were joined, a piece at a time.
class GzipDecoder {
 public:
  GzipDecoder();
  ~GzipDecoder();

  /// Takes bytes off the front of `packed`, and returns how many it has put into `buffer`. Throws
  /// Error for damage, and for anything but gzip after the packed data.
  [[nodiscard]] std::size_t unpack(std::string_view& packed, std::span<char> buffer);
  /// Whether the file may end here.
  [[nodiscard]] bool is_whole() const { return whole_; }

  /// Every gzip file starts with this byte, and no text does.
  static constexpr char kFirstByte = '\x1f';

 private:
  std::unique_ptr<z_stream_s> stream_;
  bool whole_ = false;
};

/// The CRC-32 of `bytes`, as eight hexadecimal digits.
[[nodiscard]] std::string crc32_text(std::string_view bytes);

}  // namespace noughts
