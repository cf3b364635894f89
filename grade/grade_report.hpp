#pragma once

#include <string>
#include <vector>

#include "grade/grade.hpp"
#include "grade/report_style.hpp"

namespace noughts {

/// A table with a column for each player, and then a game that beats each that can be beaten. Many
/// players get a row each instead.
[[nodiscard]] std::string grades_text(const std::vector<Grade>& grades, const TestSet& test_set,
                                      const ReportStyle& style);

}  // namespace noughts
