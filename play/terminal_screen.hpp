#pragma once

#include <string>

#include "cli/console.hpp"

namespace noughts {

/// What the terminal game shows. At a terminal it is one picture that is redrawn in place: a
/// heading, the board, the latest news and a prompt. Anywhere else it is a transcript.
class TerminalScreen {
 public:
  TerminalScreen(Console& console, std::string heading);

  /// Lines, each with its end.
  void tell(const std::string& news);
  void show_board(std::string drawing);
  /// Shows all that so far, while the person waits.
  void wait(const std::string& words);
  /// The same, and then the news is old.
  void ask(const std::string& prompt);

 private:
  void draw(const std::string& last_line);
  [[nodiscard]] std::string wrapped(const std::string& text) const;

  Console& console_;
  bool in_place_;
  std::string heading_;
  std::string board_;
  std::string news_;
};

}  // namespace noughts
