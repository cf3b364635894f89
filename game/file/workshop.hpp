#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace noughts {

/// What a shell command printed on both its streams, and how it ended.
struct CommandOutput {
  std::string text;
  bool succeeded = false;
};

/// The system's C compiler: $CC, or else cc.
class Compiler {
 public:
  /// Throws an Error that says what to install, if there is none.
  Compiler();

  /// Its command, and what it says of its version.
  [[nodiscard]] const std::string& identity() const { return identity_; }
  [[nodiscard]] const std::string& command() const { return command_; }

 private:
  std::string command_;
  std::string identity_;
};

/// A new folder in which one rules file is compiled and checked. It is removed at the end, unless
/// it has been renamed.
class Workshop {
 public:
  /// `name` stands for the file in messages.
  Workshop(const std::filesystem::path& parent, const Compiler& compiler, std::string name,
           std::string_view source);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Makes rules.so. Throws Error with the compiler's words, and for a header that is not allowed.
  void compile_library() const;
  /// Makes `checker`, from checker.c and the rules under the sanitizers.
  void compile_checker() const;
  /// Runs a command in the folder. It is stopped if it takes long.
  [[nodiscard]] CommandOutput run(const std::string& command) const;

  /// The first lines of what a compiler printed, as the author of the file needs them.
  [[nodiscard]] std::string words_of(const CommandOutput& output) const;

  /// All of our own that goes into what it makes.
  [[nodiscard]] static std::string recipe();

 private:
  void require_allowed_headers() const;

  std::filesystem::path folder_;
  std::string compiler_;
  std::string name_;
};

}  // namespace noughts
