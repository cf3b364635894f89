#include "play/terminal_screen.hpp"

#include "support/columns.hpp"

namespace noughts {

TerminalScreen::TerminalScreen(Console& console, std::string heading)
    : console_(console), in_place_(console.screen()), heading_(std::move(heading)) {
  // What was on the screen scrolls up, where the person can still find it.
  console_.print(in_place_ ? std::string(console.screen()->rows, '\n') : wrapped(heading_));
}

void TerminalScreen::tell(const std::string& news) {
  if (in_place_) {
    news_ += news;
  } else {
    console_.print(wrapped(news));
  }
}

void TerminalScreen::show_board(std::string drawing) {
  board_ = '\n' + std::move(drawing) + '\n';
  if (!in_place_) console_.print(board_);
}

void TerminalScreen::wait(const std::string& words) {
  if (in_place_) draw(words);
}

void TerminalScreen::ask(const std::string& prompt) {
  draw(prompt);
  news_.clear();
}

void TerminalScreen::draw(const std::string& last_line) {
  // To the top left, and then erase all below.
  if (in_place_) console_.print("\x1b[H\x1b[J" + wrapped(heading_) + board_ + wrapped(news_));
  console_.print(last_line);
  console_.out().flush();
}

std::string TerminalScreen::wrapped(const std::string& text) const {
  return wrap_words(text, console_.screen().value_or(Console::Screen{24, 80}).columns);
}

}  // namespace noughts
