// The page's side in C++, as the function that a worker calls.

#include "play/page/web_api.hpp"
#include "support/stopwatch.hpp"

// In imports.js.
extern "C" void noughts_progress(double share, const char* words);
extern "C" void noughts_keep(const char* answer);

namespace noughts {
namespace {

/// A message to the page takes longer than a step of training.
constexpr double kSecondsBetweenReports = 0.1;

std::string answer_in_worker(const char* route, const char* request) {
  static WebApi api(nullptr, {}, draw_seed());
  Stopwatch since_report;
  const auto report = [&](double share, const std::string& words) {
    if (since_report.seconds() < kSecondsBetweenReports) return;
    since_report = {};
    noughts_progress(share, words.c_str());
  };
  const auto keep = [](const Json& answer) { noughts_keep(json_line(answer).c_str()); };
  return api.answer(route, parse_json(request), {.progress = report, .keep = keep});
}

}  // namespace
}  // namespace noughts

/// "+" and the answer, or "-" and the failure. The text lasts until the next call.
extern "C" const char* noughts_answer(const char* route, const char* request) {
  static std::string text;
  try {
    text = '+' + noughts::answer_in_worker(route, request);
  } catch (const std::exception& error) {
    text = '-' + noughts::json_line(noughts::failure_json(error));
  }
  return text.c_str();
}
