#include "support/input_file.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr std::string_view kGzipStart = "\x1f\x8b";
constexpr int kGzipWindow = 16 + MAX_WBITS;
constexpr std::size_t kChunkBytes = 64 << 10;

}  // namespace

std::string input_name(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

InputFile::InputFile(const std::string& path)
    : name_(input_name(path)),
      file_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                        : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_.is_open()) fail("cannot read {}: {}. Check the path.", name_, last_system_error());
}

void InputFile::EndInflation::operator()(z_stream_s* stream) const {
  inflateEnd(stream);
  delete stream;
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (!std::exchange(started_, true)) look_for_gzip();
  if (gzip_) return read_packed(buffer);
  if (ahead_.empty()) return read_raw(buffer);
  const std::size_t count = ahead_.copy(buffer.data(), buffer.size());
  ahead_.erase(0, count);
  return count;
}

void InputFile::look_for_gzip() {
  // Takes a second byte only if the first fits, so that a slow pipe never has to wait for it.
  for (const char expected : kGzipStart) {
    char byte = 0;
    if (read_raw({&byte, 1}) == 0) return;
    ahead_ += byte;
    if (byte != expected) return;
  }
  gzip_.reset(new z_stream{});
  if (inflateInit2(gzip_.get(), kGzipWindow) != Z_OK) throw std::bad_alloc();
  gzip_->next_in = reinterpret_cast<Bytef*>(ahead_.data());
  gzip_->avail_in = ahead_.size();
}

std::size_t InputFile::read_packed(std::span<char> buffer) {
  z_stream& stream = *gzip_;
  stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream.avail_out = buffer.size();
  while (true) {
    inside_member_ = inside_member_ || stream.avail_in > 0;
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_STREAM_END) {  // Files that were joined go on with another member.
      inflateReset(&stream);
      inside_member_ = false;
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
      fail("{}: the gzip data is damaged. Fetch or pack the file again.", name_);
    }
    if (stream.avail_out < buffer.size()) return buffer.size() - stream.avail_out;
    if (stream.avail_in > 0) continue;

    ahead_.resize(kChunkBytes);
    stream.next_in = reinterpret_cast<Bytef*>(ahead_.data());
    stream.avail_in = read_raw(ahead_);
    if (stream.avail_in > 0) continue;
    if (inside_member_)
      fail("{}: the gzip data is cut short. Fetch or pack the file again.", name_);
    return 0;
  }
}

std::size_t InputFile::read_raw(std::span<char> buffer) {
  try {
    return file_.read(buffer);
  } catch (const Error& error) {
    fail("cannot read {}: {}. Check the path.", name_, error.what());
  }
}

std::string read_whole_file(const std::string& path) {
  InputFile file(path);
  std::string bytes;
  std::array<char, kChunkBytes> chunk{};
  while (const std::size_t count = file.read(chunk)) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > limits::kModelBytes) {
      fail("{}: the file is larger than {} MiB, the limit for a model or table.", file.name(),
           limits::kModelBytes >> 20);
    }
  }
  if (bytes.empty()) fail("{}: the file is empty.", file.name());
  return bytes;
}

}  // namespace noughts
