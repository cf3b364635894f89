#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/listener.hpp"
#include "support/output_file.hpp"
#include "support/pace.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

/// A command's view of its user: results on standard output, all else on standard error.
class Console {
 public:
  explicit Console(std::string program);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  [[nodiscard]] OutputFile& out() { return out_; }
  void print(std::string_view text);
  /// A run's summary. It goes to standard error where the run's data `takes_output`.
  void report(std::string_view text, bool takes_output);
  /// The same at once, for a command whose exit status counts even if nobody reads the summary.
  void verdict(std::string_view text, bool takes_output = false);

  /// Whether standard output is a terminal that wants colour.
  [[nodiscard]] bool colour() const { return colour_; }

  /// Whether a person types the input at a terminal, and sees standard error.
  [[nodiscard]] bool is_interactive() const { return interactive_; }
  /// Shown to such a person only.
  void prompt(std::string_view text) const;

  struct Screen {
    int rows;
    int columns;
  };
  /// Its present size, if standard output is that person's terminal.
  [[nodiscard]] std::optional<Screen> screen() const;

  /// A line on standard error, after the command's name.
  void say(std::string_view message);
  [[nodiscard]] Notes notes();
  /// For a verb. Its progress is a bar if standard error is a terminal, and otherwise a line now
  /// and then. Work that will take over ten minutes gets a note early on, which ends with `advice`.
  /// Once training begins, Ctrl-C only asks it to stop.
  [[nodiscard]] Listener listener(std::string advice = "");

 private:
  void note_if_long(double share, const std::string& advice);
  void draw_bar(double share, const std::string& words);
  void clear_bar();

  std::string program_;
  OutputFile out_{"-"};
  bool colour_;
  bool terminal_;
  bool interactive_;
  bool bar_shown_ = false;
  Stopwatch since_bar_;
  Stopwatch since_start_;
  std::optional<Pace> pace_ = Pace();  ///< Until it has given its note.
};

}  // namespace noughts
