#pragma once

#include <atomic>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <string>

#include "play/page/watch.hpp"
#include "support/json.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

/// Long requests, which go on while their page is reloaded. The page makes up each one's name. A
/// job that nobody has asked after for `seconds_alone` stops, so that a closed tab does not block
/// the others.
class Jobs {
 public:
  explicit Jobs(double seconds_alone) : seconds_alone_(seconds_alone) {}

  /// Starts `work` in a thread, unless a job has that name already.
  void start(const std::string& name, std::function<std::string(const Watch&)> work);

  /// Waits a moment for the job, and gives its `result`, or else its `share` and `words`. Throws
  /// what the job threw.
  [[nodiscard]] std::string state_of(const std::string& name, bool stop);

 private:
  struct Job {
    std::string name;
    std::atomic<bool> stopped = false;
    std::mutex mutex;  // Guards the next two.
    Stopwatch since_asked;
    Json progress{{"share", 0}, {"words", "Starting"}};
    std::shared_future<std::string> result;  ///< Last, since its destructor waits for the thread.

    [[nodiscard]] bool ends_within(std::chrono::milliseconds time) const {
      return result.wait_for(time) == std::future_status::ready;
    }
  };

  [[nodiscard]] std::shared_ptr<Job> find(const std::string& name) const;

  double seconds_alone_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<Job>> jobs_;
};

}  // namespace noughts
