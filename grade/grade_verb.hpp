#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/report_style.hpp"
#include "infer/load_player.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

enum class Requirement { kNeverLoses, kPerfect };

struct GradeRequest {
  std::vector<std::string> names;
  PlayerOptions players;
  /// One that is loaded already takes the place of those two.
  Player* player = nullptr;

  std::optional<Requirement> require;
  GradeSettings settings;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> positions;
  ReadingOptions reading;
  std::optional<std::size_t> sample;
  std::size_t worst = 0;
};

struct GradeReport {
  TestSet test_set;
  std::vector<Grade> grades;
  ReportStyle style;
  /// A sentence for each player that has no error, and yet does not meet the requirement.
  std::vector<std::string> unmet;
};

void add_grade_options(OptionTable& table, GradeRequest& request);

/// Grades each player. One that fails gets an error in its grade, and costs the others nothing.
[[nodiscard]] GradeReport run_grade(const GradeRequest& request, const Listener& listener);

}  // namespace noughts
