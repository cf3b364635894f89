#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"

namespace noughts {

/// A shell command that we talk to a line at a time. It runs in a process group of its own, which
/// is killed when this object or the program ends. Its standard error is ours.
class ChildProcess {
 public:
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// False after a fork, in the new process. There it must not be used, and is left running.
  [[nodiscard]] bool is_ours() const;

  /// False if the child has stopped reading.
  bool send(std::string_view text);
  void close_input();

  /// Waits until it has read some of what was last sent, printed something, or ended.
  [[nodiscard]] bool shows_life_within(double seconds) const;

  /// The next line, or nothing if its output ends or the time runs out first.
  [[nodiscard]] std::optional<std::string> receive_line(double seconds);
  [[nodiscard]] bool output_ended() const { return output_ended_; }
  /// What it has printed since the last whole line.
  [[nodiscard]] const std::string& unfinished_line() const { return received_; }

  /// "exited with status 3" or "was killed by signal 11", if it ends within that time.
  [[nodiscard]] std::optional<std::string> wait_for_end(double seconds) const;

 private:
  pid_t parent_;
  pid_t pid_ = 0;
  Descriptor input_;
  Descriptor output_;
  std::string received_;
  bool output_ended_ = false;
  std::size_t last_sent_ = 0;
};

}  // namespace noughts
