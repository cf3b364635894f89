#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"
#include "support/gzip.hpp"
#include "support/limits.hpp"

namespace noughts {

/// The bytes of a file, or of standard input for "-", unpacked if they are gzip.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Waits for at least one byte; 0 means the end.
  [[nodiscard]] std::size_t read(std::span<char> buffer);

 private:
  std::size_t unpack(std::span<char> buffer);

  std::string name_;
  Descriptor file_;
  bool started_ = false;
  std::optional<GzipDecoder> gzip_;
  std::string packed_;
  std::string_view unread_;  ///< Of `packed_`.
};

/// All of a file. Refuses an empty one, and one past `most` bytes, the limit for `what`.
[[nodiscard]] std::string read_whole_file(const std::string& path,
                                          std::size_t most = limits::kModelBytes,
                                          std::string_view what = "a model or table");

/// How messages name an input.
[[nodiscard]] std::string input_name(const std::string& path);

}  // namespace noughts
