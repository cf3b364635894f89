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

  /// Runs `work`, which asks questions and reads their answers. If that is cut short, an answer may
  /// still be on its way, and would be taken for the next question's. So the program is stopped,
  /// and starts again when it is next asked. A forked process also starts one of its own.
  template <typename Work>
  auto talk(const Work& work) {
    if (child_ && !child_->is_ours()) child_.reset();
    try {
      return work();
    } catch (...) {
      child_.reset();
      throw;
    }
  }

  // The rest is for the `work` of talk().

  [[nodiscard]] bool has_started() const { return child_.has_value(); }

  /// The first call waits for the program to start up. False if it lives and does not read.
  [[nodiscard]] bool send(std::string_view question);

  [[nodiscard]] std::optional<std::string> receive_line(double seconds) {
    return child_ ? child_->receive_line(seconds) : std::nullopt;
  }

  /// Why it gave no answer to `question`, such as "the board '....x....'": "died or quit: ..." or
  /// "did not answer ...".
  [[nodiscard]] std::string explain_silence(const std::string& question);

 private:
  std::string command_;
  Timeouts timeouts_;
  std::optional<ChildProcess> child_;
};

}  // namespace noughts
