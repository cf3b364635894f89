#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"

struct z_stream_s;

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
  struct EndInflation {
    void operator()(z_stream_s* stream) const;
  };

  void look_for_gzip();
  std::size_t read_packed(std::span<char> buffer);
  std::size_t read_raw(std::span<char> buffer);

  std::string name_;
  Descriptor file_;
  bool started_ = false;
  std::string ahead_;  ///< Read from the file, but not handed on yet.
  std::unique_ptr<z_stream_s, EndInflation> gzip_;
  bool inside_member_ = false;
};

/// All of a model or table file. Refuses an empty one, and one past limits::kModelBytes.
[[nodiscard]] std::string read_whole_file(const std::string& path);

/// How messages name an input.
[[nodiscard]] std::string input_name(const std::string& path);

}  // namespace noughts
