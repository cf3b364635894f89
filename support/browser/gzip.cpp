// Emscripten would have to download zlib. The page hands over only text, so nothing is unpacked.

#include "support/gzip.hpp"

#include <cstdint>

#include "support/error.hpp"

struct z_stream_s {};

namespace noughts {

GzipDecoder::GzipDecoder() = default;
GzipDecoder::~GzipDecoder() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): zlib's version has a state.
std::size_t GzipDecoder::unpack(std::string_view& /*packed*/, std::span<char> /*buffer*/) {
  fail("the page does not unpack gzip. Unpack the file first.");
}

std::string crc32_text(std::string_view bytes) {
  constexpr std::uint32_t kPolynomial = 0xedb88320;
  std::uint32_t remainder = ~0U;
  for (const unsigned char byte : bytes) {
    remainder ^= byte;
    for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ (remainder % 2 * kPolynomial);
  }
  return fmt::format("{:08x}", ~remainder);
}

}  // namespace noughts
