#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cli/signals.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int stream) { return ::isatty(stream) == 1 && environment("TERM") != "dumb"; }

void to_standard_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

Console::Console(std::string program)
    : program_(std::move(program)),
      colour_(is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()),
      terminal_(is_terminal(STDERR_FILENO)),
      interactive_(::isatty(STDIN_FILENO) == 1 && ::isatty(STDERR_FILENO) == 1) {}

Console::~Console() { clear_bar(); }

void Console::print(std::string_view text) {
  clear_bar();
  out_.write(text);
}

void Console::report(std::string_view text, bool takes_output) {
  clear_bar();
  if (takes_output) {
    to_standard_error(text);
  } else {
    out_.write(text);
  }
}

void Console::verdict(std::string_view text, bool takes_output) {
  try {
    report(text, takes_output);
    out_.flush();
  } catch (const ClosedPipe&) {
    // The status is still to be decided.
  }
}

void Console::prompt(std::string_view text) const {
  if (interactive_) to_standard_error(text);
}

std::optional<Console::Screen> Console::screen() const {
  winsize size{};
  if (!interactive_ || !is_terminal(STDOUT_FILENO) ||
      ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
    return std::nullopt;
  return Screen{size.ws_row, size.ws_col};
}

void Console::say(std::string_view message) {
  clear_bar();
  to_standard_error(fmt::format("{}: {}\n", program_, message));
}

Notes Console::notes() {
  return [this](const std::string& note) { say("note: " + note); };
}

Listener Console::listener(std::string advice) {
  const auto progress = [this, advice = std::move(advice)](double share, const std::string& words) {
    note_if_long(share, advice);
    draw_bar(share, words);
  };
  return {notes(), [this](const std::string& line) { say(line); }, progress, defer_stop,
          stop_requested};
}

void Console::note_if_long(double share, const std::string& advice) {
  constexpr double kLongSeconds = 600;
  const auto left = pace_ ? pace_->seconds_left(share, since_start_.seconds()) : std::nullopt;
  if (!left || *left < kLongSeconds) return;
  pace_.reset();
  notes()(fmt::format("at this pace it can take {} more.{}{}", duration_text(*left),
                      advice.empty() ? "" : " ", advice));
}

void Console::draw_bar(double share, const std::string& words) {
  constexpr int kBarWidth = 24;
  constexpr double kSecondsPerLine = 30;
  if (since_bar_.seconds() < (terminal_ ? 0.1 : kSecondsPerLine)) return;
  since_bar_ = {};
  if (!terminal_) return say(fmt::format("{:.0f}% {}", 100 * share, words));
  bar_shown_ = true;
  share = std::clamp(share, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
  to_standard_error(
      fmt::format("\r[{:-<{}}] {:3.0f}% {:<46.46}", filled, kBarWidth, 100 * share, words));
}

void Console::clear_bar() {
  if (std::exchange(bar_shown_, false)) to_standard_error("\r" + std::string(79, ' ') + "\r");
}

}  // namespace noughts
