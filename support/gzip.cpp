#include "support/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "support/error.hpp"

namespace noughts {

// zlib's simpler gzread() will not do: it ignores whatever follows the packed data.
GzipDecoder::GzipDecoder() : stream_(std::make_unique<z_stream>()) {
  constexpr int kGzipOnly = 16;
  if (inflateInit2(stream_.get(), MAX_WBITS + kGzipOnly) != Z_OK) throw std::bad_alloc();
}

GzipDecoder::~GzipDecoder() { inflateEnd(stream_.get()); }

std::size_t GzipDecoder::unpack(std::string_view& packed, std::span<char> buffer) {
  if (whole_) {
    while (packed.starts_with('\0')) packed.remove_prefix(1);  // Padding, as on a tape.
    if (packed.empty()) return 0;
    if (packed[0] != kFirstByte) {
      fail(
          "something that is not gzip follows the packed data, such as rows that were appended as "
          "text. Keep those in a file of their own, or append them with 'gzip >> FILE'.");
    }
    inflateReset(stream_.get());
  }
  stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream_->avail_in = packed.size();
  stream_->next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream_->avail_out = buffer.size();
  const int status = inflate(stream_.get(), Z_NO_FLUSH);
  if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
    fail("the gzip data is damaged. Fetch or pack the file again.");
  whole_ = status == Z_STREAM_END;
  packed.remove_prefix(packed.size() - stream_->avail_in);
  return buffer.size() - stream_->avail_out;
}

std::string crc32_text(std::string_view bytes) {
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace noughts
