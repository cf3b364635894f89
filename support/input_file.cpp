#include "support/input_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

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

std::size_t InputFile::read(std::span<char> buffer) {
  return at_place("cannot read " + name_, [&] {
    if (gzip_) return unpack(buffer);
    const std::size_t count = file_.read(buffer);
    if (std::exchange(started_, true) || count == 0 || buffer[0] != GzipDecoder::kFirstByte)
      return count;
    gzip_.emplace();
    unread_ = packed_.assign(buffer.data(), count);
    return unpack(buffer);
  });
}

std::size_t InputFile::unpack(std::span<char> buffer) {
  while (true) {
    if (const std::size_t count = gzip_->unpack(unread_, buffer)) return count;
    if (!unread_.empty()) continue;
    packed_.resize(kChunkBytes);
    unread_ = {packed_.data(), file_.read(packed_)};
    if (!unread_.empty()) continue;
    if (!gzip_->is_whole()) fail("the gzip data is cut short. Fetch or pack the file again.");
    return 0;
  }
}

std::string read_whole_file(const std::string& path, std::size_t most, std::string_view what) {
  InputFile file(path);
  std::string bytes;
  std::array<char, kChunkBytes> chunk{};
  while (const std::size_t count = file.read(chunk)) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > most) {
      fail("{}: the file is larger than {} MiB, the limit for {}.", file.name(), most >> 20, what);
    }
  }
  if (bytes.empty()) fail("{}: the file is empty.", file.name());
  return bytes;
}

}  // namespace noughts
