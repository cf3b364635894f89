#pragma once

#include "records/choose/sample.hpp"
#include "records/split/row_source.hpp"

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
  /// Whether only the user can say how the file is read.
  [[nodiscard]] bool is_open() const { return readings.size() > 1 || !best().doubt.empty(); }
};

/// Takes the layout from --columns, else from the header's names, else from the plain layouts.
[[nodiscard]] Choice choose_layout(const Rules& rules, const FirstRows& first,
                                   const ReadingOptions& options);

}  // namespace noughts
