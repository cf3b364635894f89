#pragma once

#include <algorithm>
#include <span>

#include "grade/grade.hpp"

namespace noughts {

struct ReportStyle {
  int first_cell = 0;
  /// How many of the worst positions to list.
  std::size_t worst = 0;
  bool colour = false;

  [[nodiscard]] std::span<const Mistake> worst_of(const Grade& grade) const {
    return std::span(grade.mistakes).first(std::min(worst, grade.mistakes.size()));
  }
};

}  // namespace noughts
