// Emscripten would have to download zlib. The page hands over only text, so nothing is unpacked.

#include "support/gzip.hpp"

#include <cstdint>

#include "support/error.hpp"

struct gzFile_s {
  noughts::Descriptor plain;
};

namespace noughts {

GzipReader::GzipReader(Descriptor file) : file_(new gzFile_s{std::move(file)}) {}

GzipReader::~GzipReader() { delete file_; }

std::size_t GzipReader::read(std::span<char> buffer) { return file_->plain.read(buffer); }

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
