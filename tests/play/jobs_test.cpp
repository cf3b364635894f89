#include "play/server/jobs.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <thread>

namespace noughts {
namespace {

constexpr double kForEver = std::numeric_limits<double>::infinity();

std::string say_if_stopped(const Watch& watch) {
  std::this_thread::sleep_for(std::chrono::milliseconds(1));  // So that it has been alone at all.
  return watch.stopped() ? "true" : "false";
}

Json result_of(Jobs& jobs, const std::string& name) {
  Json state;
  while (!state.contains("result")) state = parse_json(jobs.state_of(name, false));
  return state["result"];
}

TEST(Jobs, OneThatNobodyAsksAfterStops) {
  Jobs jobs(0);
  jobs.start("run", say_if_stopped);
  EXPECT_EQ(result_of(jobs, "run"), true);
}

TEST(Jobs, OneWithTimeLeftGoesOn) {
  Jobs jobs(kForEver);
  jobs.start("run", say_if_stopped);
  EXPECT_EQ(result_of(jobs, "run"), false);
}

TEST(Jobs, ARepeatedRequestJoinsTheFirst) {
  Jobs jobs(kForEver);
  jobs.start("run", [](const Watch& /*watch*/) { return "1"; });
  jobs.start("run", [](const Watch& /*watch*/) { return "2"; });
  EXPECT_EQ(result_of(jobs, "run"), 1);
}

}  // namespace
}  // namespace noughts
