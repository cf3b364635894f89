#pragma once

#include <string>
#include <vector>

namespace noughts {

/// All that a verb takes. Its help, its man page and its completions are written from this.
struct Usage {
  struct Entry {
    /// "-o,--output", or "FILE" for an argument.
    std::string names;
    /// What stands for its value, such as "N" or "on|off". Empty for a flag.
    std::string placeholder;
    std::string help;
    std::string section;
  };

  std::string verb;
  std::string summary;
  std::string example;
  /// The arguments, as in "PLAYER [BOARD]".
  std::string synopsis;
  /// Those of one section stand together.
  std::vector<Entry> entries;
};

/// In 80 columns.
[[nodiscard]] std::string help_text(const Usage& usage);
[[nodiscard]] std::string man_page(const Usage& usage);

// The verb's part of the scripts in cli/completion/.
[[nodiscard]] std::string bash_completion(const Usage& usage);
[[nodiscard]] std::string zsh_completion(const Usage& usage);

}  // namespace noughts
