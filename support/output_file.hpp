#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/descriptor.hpp"

namespace noughts {

/// A file that appears whole or not at all: it is written beside its target, and commit() renames
/// it into place. A stream is written directly.
class OutputFile {
 public:
  /// `format` is the usual extension of what it will hold, such as ".csv", if that has one. Throws
  /// at once if `path` names another format or cannot be written, so open it before the work.
  explicit OutputFile(std::string path, std::string_view format = "");
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  /// Flushes, and waits until the disk has taken everything. With several outputs, sync them all
  /// before the first commit, so that a full disk replaces none.
  void sync();
  /// Whatever is written afterwards goes straight to the end of the file. If the target cannot be
  /// replaced, it keeps the file beside it, and throws an Error that gives that name.
  void commit();

 private:
  void open_beside_target();
  [[noreturn]] void keep_beside_target();
  void send(std::string_view bytes);
  [[noreturn]] void fail_because(std::string_view cause) const;

  std::string path_;
  std::string target_;     ///< The file to replace, links followed; empty when writing directly.
  std::string temporary_;  ///< The new file's name, while it has one.
  Descriptor file_;
  std::string buffer_;
};

void write_file(const std::string& path, std::string_view bytes, std::string_view format = "");

/// Refuses an output that is the same file as an input or as another output, under any name.
/// Empty paths are ignored.
void require_distinct_files(const std::vector<std::string>& inputs,
                            const std::vector<std::string>& outputs);

/// Under any name, such as "-" or /dev/fd/1.
[[nodiscard]] bool is_standard_output(const std::string& path);

/// Whether it is a device, a pipe, or a descriptor that the program was started with.
[[nodiscard]] bool is_stream(const std::string& path);

/// "model.pt" as "model.WORD.pt" or, if that exists, "model.WORD2.pt" and so on.
[[nodiscard]] std::string unused_name(const std::string& path, std::string_view word);

/// The lower-case extension of a file's name, with its dot.
[[nodiscard]] std::string file_extension(const std::string& path);

}  // namespace noughts
