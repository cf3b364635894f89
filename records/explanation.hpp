#pragma once

#include <optional>
#include <string>

#include "records/choose/choice.hpp"

namespace noughts {

inline constexpr std::string_view kLargerBoard =
    "the moves are those of a larger board, as in Gomoku, and a board has at most 64 cells.";

/// The games that a file is tried as when it does not fit the given one.
[[nodiscard]] std::vector<Rules> usual_games();

/// What was taken, with the flags that repeat it. Empty for the plain form. It follows the file's
/// name.
[[nodiscard]] std::string describe(const Choice& choice);

/// Why the layout is at fault, rather than a row.
struct Doubt {
  /// What the file looks like, and what to do.
  std::string advice;
  /// Whether the fault of one row would only mislead.
  bool whole_file = false;
};

[[nodiscard]] std::optional<Doubt> doubt_about(const std::string& path, const Choice& choice,
                                               const FirstRows& first);

}  // namespace noughts
