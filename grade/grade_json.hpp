#pragma once

#include <string>
#include <vector>

#include "grade/grade.hpp"
#include "grade/report_style.hpp"
#include "support/json.hpp"

namespace noughts {

/// A player with no figures has only its name and its error.
[[nodiscard]] Json grade_json(const Grade& grade, const TestSet& test_set,
                              const ReportStyle& style = {});

/// The same keys as a header, and a row for each player.
[[nodiscard]] std::string grades_csv(const std::vector<Grade>& grades, const TestSet& test_set,
                                     const ReportStyle& style);

}  // namespace noughts
