#pragma once

#include <optional>
#include <string>

#include "support/child_process.hpp"

namespace noughts {

/// How many seconds somebody's program gets.
struct Timeouts {
  double answer = 5;
  /// Until it reads its first question.
  double startup = 20;
};

/// The process of a cmd: or gtp: player. It starts with the first question, so that the programs of
/// a whole class do not all start at once.
class BotProcess {
 public:
  BotProcess(std::string command, Timeouts timeouts)
      : command_(std::move(command)), timeouts_(timeouts) {}

  [[nodiscard]] double seconds_to_answer() const { return timeouts_.answer; }

  /// The first call waits for the program to start up. False if it lives and does not read.
  [[nodiscard]] bool send(std::string_view question);

  [[nodiscard]] std::optional<std::string> receive_line(double seconds) {
    return child_ ? child_->receive_line(seconds) : std::nullopt;
  }

  /// Why it gave no answer to `question`, such as "the board '....x....'": "died or quit: ..." or
  /// "did not answer ...". It cannot be asked again afterwards.
  [[nodiscard]] std::string explain_silence(const std::string& question);

 private:
  std::string command_;
  Timeouts timeouts_;
  std::optional<ChildProcess> child_;
};

}  // namespace noughts
