#include "support/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <set>

#include "support/cleanup.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/links.hpp"
#include "support/numbers.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBufferBytes = 64 << 10;

/// The descriptor that a name such as "-", /dev/stderr or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::string& name) {
  if (name == "-") return STDOUT_FILENO;
  std::error_code ignored;
  const fs::path descriptors = fs::weakly_canonical("/proc/self/fd", ignored);
  fs::path path = name;
  for (int hops = 0; hops < kMostLinks && fs::is_symlink(path, ignored); ++hops) {
    if (fs::canonical(path.parent_path(), ignored) == descriptors)
      return parse_int(path.filename().string());
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return std::nullopt;
}

/// Whether the program was started with that descriptor open for writing. Our own all close on
/// exec.
bool is_inherited_output(int descriptor) {
  return ::fcntl(descriptor, F_GETFD) == 0 &&
         (::fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

std::string name_beside(const fs::path& target) {
  return target.parent_path() / fmt::format(".noughts-{:08x}.partial", draw_seed());
}

/// Text that is equal for two names of one regular file. Empty for devices and pipes.
std::string identity(const std::string& path, int standard_stream) {
  struct stat status {};
  if ((path == "-" ? ::fstat(standard_stream, &status) : ::stat(path.c_str(), &status)) != 0) {
    return path == "-" ? "" : follow_links(path).string();
  }
  return S_ISREG(status.st_mode) ? fmt::format("{}:{}", status.st_dev, status.st_ino) : "";
}

/// The extensions of each format that a user of noughts may have nearby, the usual one first.
constexpr std::array kFormats{
    ".csv", ".json", ".pt .pth", ".onnx", ".h .hpp", ".js .mjs", ".ts .mts", ".html .htm", ".svg",
    ".run .ckpt", ".c", ".cs",
    // Those that nothing here writes.
    ".tsv .jsonl .ndjson .xml .yaml .yml .xls .xlsx .ods .parquet .npy .npz .pkl .safetensors .h5 "
    ".wtb .obf .pgn .ggf .sgf .cc .cpp .ino .py .ipynb .sh .wasm .png .jpg .jpeg .gif .pdf .md "
    ".doc .docx .tar"};

/// An extension that names no format, such as .txt, suits anything.
void require_format(const std::string& path, std::string_view format) {
  const std::string extension = file_extension(path);
  const auto is_in = [&](std::string_view list) {
    return std::ranges::count(split_words(list), extension) > 0;
  };
  if (is_in(".gz .tgz .zip .xz .bz2 .zst")) {
    fail("{} names a packed file, which is not written. Pipe '-o -' through the packer.",
         printable(path));
  }
  const auto is_another = [&](std::string_view list) {
    return is_in(list) && split_words(list).front() != format;
  };
  if (std::ranges::none_of(kFormats, is_another)) return;
  fail("{} names a {} file, which is not what would be written. Give it the extension {}.",
       printable(path), extension, format);
}

}  // namespace

OutputFile::OutputFile(std::string path, std::string_view format) : path_(std::move(path)) {
  if (!is_stream(path_)) {
    require_format(path_, format);
    require_format(follow_links(path_), format);
  }
  struct stat old {};
  if (const std::optional<int> descriptor = descriptor_named(path_)) {
    if (path_ != "-" && !is_inherited_output(*descriptor)) fail_because("it is not open to write");
    file_ = Descriptor(::fcntl(*descriptor, F_DUPFD_CLOEXEC, 3));
  } else if (::stat(path_.c_str(), &old) != 0) {
    if (errno == ENOENT && !path_.empty() && !path_.ends_with('/')) open_beside_target();
  } else if (!S_ISREG(old.st_mode)) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else if (::access(path_.c_str(), W_OK) == 0) {
    open_beside_target();
    if (file_.is_open()) ::fchmod(file_.number(), old.st_mode & 0777);
  }
  if (!file_.is_open()) fail_because(last_system_error());
}

OutputFile::~OutputFile() {
  if (temporary_.empty()) return;
  ::unlink(temporary_.c_str());
  keep_on_signal(temporary_.c_str());
}

void OutputFile::open_beside_target() {
  const fs::path target = follow_links(path_);
  target_ = target;
#ifdef O_TMPFILE
  // A file with no name leaves nothing behind, even after SIGKILL. Naming it later needs /proc.
  if (::access("/proc/self/fd", X_OK) == 0) {
    file_ =
        Descriptor(::open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
    if (file_.is_open()) return;
  }
#endif
  const std::string name = name_beside(target);
  file_ = Descriptor(::open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
  if (!file_.is_open()) return;
  temporary_ = name;
  remove_on_signal(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) flush();
  if (bytes.size() > kBufferBytes) {
    send(bytes);
  } else {
    buffer_ += bytes;
  }
}

void OutputFile::flush() {
  send(buffer_);
  buffer_.clear();
}

void OutputFile::sync() {
  flush();
  if (!target_.empty() && ::fsync(file_.number()) != 0) fail_because(last_system_error());
}

void OutputFile::commit() {
  sync();
  if (target_.empty()) return;
  if (temporary_.empty()) {
    temporary_ = name_beside(target_);
    remove_on_signal(temporary_.c_str());
    const std::string handle = fmt::format("/proc/self/fd/{}", file_.number());
    if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      fail_because(last_system_error());
    }
  }
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) keep_beside_target();
  target_.clear();
}

void OutputFile::keep_beside_target() {
  const std::string cause = last_system_error();
  const std::string kept = unused_name(target_, "new");
  if (::rename(temporary_.c_str(), kept.c_str()) != 0) fail_because(cause);
  fail("cannot replace {}: {}. The new file is kept as {}.", printable(path_), cause,
       printable(kept));
}

void OutputFile::send(std::string_view bytes) {
  try {
    file_.write(bytes);
  } catch (const Error& error) {
    fail_because(error.what());
  }
}

void OutputFile::fail_because(std::string_view cause) const {
  fail("cannot write {}: {}. Check the path, its permissions and the room on that disk.",
       path_ == "-" ? "standard output" : printable(path_), cause);
}

void write_file(const std::string& path, std::string_view bytes, std::string_view format) {
  OutputFile file(path, format);
  file.write(bytes);
  file.commit();
}

void require_distinct_files(const std::vector<std::string>& inputs,
                            const std::vector<std::string>& outputs) {
  std::set<std::string> read;
  for (const std::string& input : inputs) {
    if (!input.empty()) read.insert(identity(input, STDIN_FILENO));
  }
  std::set<std::string> written;
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    const std::string file = is_standard_output(output) ? "-" : identity(output, STDOUT_FILENO);
    const std::string name = output == "-" ? "standard output" : printable(output);
    if (const std::string same = identity(output, STDOUT_FILENO);
        !same.empty() && read.contains(same)) {
      fail("{} is also an input, which would be lost. Write to another file.", name);
    }
    if (!file.empty() && !written.insert(file).second) {
      fail("{} is named for two outputs. Give each a file of its own.", name);
    }
  }
}

bool is_standard_output(const std::string& path) { return descriptor_named(path) == STDOUT_FILENO; }

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return descriptor_named(path) || fs::is_other(path, ignored);
}

std::string unused_name(const std::string& path, std::string_view word) {
  for (int number = 1;; ++number) {
    fs::path name = path;
    name.replace_extension(fmt::format(".{}{}{}", word, number == 1 ? "" : std::to_string(number),
                                       name.extension().string()));
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(name, ignored))) return name;
  }
}

std::string file_extension(const std::string& path) {
  return lower_case(fs::path(path).extension().string());
}

}  // namespace noughts
