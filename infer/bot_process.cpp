#include "infer/bot_process.hpp"

#include <fmt/format.h>

#include "support/escaping.hpp"

namespace noughts {
namespace {

/// How long a program gets to wind up, once its input or its output has closed.
constexpr double kSecondsToEnd = 1;

}  // namespace

bool BotProcess::send(std::string_view question) {
  const bool is_first = !child_;
  if (is_first) child_.emplace(command_);
  if (!child_->send(question)) return child_->wait_for_end(kSecondsToEnd).has_value();
  return !is_first || child_->shows_life_within(timeouts_.startup);
}

std::string BotProcess::explain_silence(const std::string& question) {
  ChildProcess& program = child_.value();
  if (program.output_ended()) {
    return fmt::format(
        "died or quit: it {} before answering {}. It must keep answering until its input ends.",
        program.wait_for_end(kSecondsToEnd).value_or("closed its output"), question);
  }
  const std::string late =
      fmt::format("did not answer {} within {:g} s", question, timeouts_.answer);
  if (!program.unfinished_line().empty()) {
    return fmt::format("{}: it printed {} with no line end after it.", late,
                       in_quotes(program.unfinished_line()));
  }
  // A program that only holds its output back lets go of it when its input ends.
  program.close_input();
  if (program.receive_line(kSecondsToEnd)) {
    return late +
           ", but did once its input was closed. It must flush its output after each line "
           "(in Python, print(cell, flush=True)); if it is just slow, raise --timeout.";
  }
  return late + ". It hangs or, if it is just slow, needs a higher --timeout.";
}

}  // namespace noughts
