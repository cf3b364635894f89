#pragma once

#include "records/choose/sample.hpp"

namespace noughts {

/// How a table can be read.
struct Choice {
  Sample sample;
  /// Those that fit as well as any, and give different records. There is always one.
  Readings readings;
  /// Whether a layout was found, or one only stands in so that the first fault can be named.
  bool found = false;
  /// Any positions that were seen, without their moves.
  Readings boards;

  [[nodiscard]] const Reading& best() const { return readings.front(); }
};

/// Takes the layout from --columns, else from the header's names, else from the plain layouts.
[[nodiscard]] Choice choose_layout(const BitboardRules& rules, const RowSource& source,
                                   const ReadingOptions& options);

/// What was taken, with the flags that repeat it. Empty for the plain form.
[[nodiscard]] std::string describe(const Choice& choice);

/// What to add to the fault of the first bad row, where the layout is at fault rather than that
/// row. Empty otherwise. Throws Error with a question, and where one row's fault would mislead.
[[nodiscard]] std::string doubt_about(const Choice& choice, const std::string& path,
                                      const RowSource& source);

}  // namespace noughts
