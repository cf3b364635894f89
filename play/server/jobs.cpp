#include "play/server/jobs.hpp"

#include <algorithm>

namespace noughts {
namespace {

constexpr std::size_t kMostJobs = 16;
constexpr std::chrono::milliseconds kMoment{200};

}  // namespace

std::shared_ptr<Jobs::Job> Jobs::find(const std::string& name) const {
  const auto found = std::ranges::find(jobs_, name, &Job::name);
  return found == jobs_.end() ? nullptr : *found;
}

void Jobs::start(const std::string& name, std::function<std::string(const Watch&)> work) {
  const std::lock_guard lock(mutex_);
  if (find(name)) return;
  if (jobs_.size() == kMostJobs) {
    const auto ended =
        std::ranges::find_if(jobs_, [](const auto& job) { return job->ends_within({}); });
    if (ended == jobs_.end()) fail("too many runs are under way. Try again in a moment.");
    jobs_.erase(ended);
  }
  const auto job = std::make_shared<Job>();
  job->name = name;
  const Watch watch{[&state = *job](double share, const std::string& words) {
                      const std::lock_guard guard(state.mutex);
                      state.progress["share"] = share;
                      state.progress["words"] = words;
                    },
                    [&state = *job, most = seconds_alone_] {
                      const std::lock_guard guard(state.mutex);
                      if (state.since_asked.seconds() > most) state.stopped = true;
                      return state.stopped.load();
                    }};
  job->result = std::async(std::launch::async, std::move(work), watch);
  jobs_.push_back(job);
}

std::string Jobs::state_of(const std::string& name, bool stop) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Job> job = find(name);
  lock.unlock();
  if (!job) fail("the server no longer has that run. Start it again.");
  if (stop) job->stopped = true;
  if (job->ends_within(kMoment)) return fmt::format(R"({{"result":{}}})", job->result.get());
  const std::lock_guard guard(job->mutex);
  job->since_asked = {};
  return json_line(job->progress);
}

}  // namespace noughts
