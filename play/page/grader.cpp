#include "play/page/grader.hpp"

#include "grade/grade_json.hpp"
#include "support/interruption.hpp"

namespace noughts {
namespace {

/// Calls `work` with a Progress that says `words`, and returns whether it came to its end.
bool finishes(const char* words, const Progress& progress, const Grader::GiveUp& give_up,
              const std::function<void(const Progress&)>& work) {
  struct GivenUp {};
  const InterruptionCheck check([&] {
    if (give_up()) throw GivenUp();
  });
  const Progress report = [&](double share, const std::string& /*detail*/) {
    if (progress) progress(share, words);
    InterruptionCheck::run();
  };
  try {
    report(0, "");
    work(report);
    return true;
  } catch (const GivenUp&) {
    return false;
  }
}

}  // namespace

bool Grader::prepare(const Progress& progress, const GiveUp& give_up) {
  const std::lock_guard lock(mutex_);
  return test_set_ || finishes("Solving the positions for the grade", progress, give_up,
                               [&](const Progress& report) {
                                 test_set_ = TestSet::usual(rules_, std::nullopt, 0, report);
                               });
}

Json Grader::grade_of(Player& player, const Progress& progress, const GiveUp& give_up) {
  Json graded;
  if (!prepare(progress, give_up)) return graded;
  finishes("Grading", progress, give_up, [&](const Progress& report) {
    graded = grade_json(grade(player, test_set_.value(), {.progress = report}), test_set_.value());
  });
  return graded;
}

}  // namespace noughts
