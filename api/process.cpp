// What concerns a whole thread or process.

#include "api/access.hpp"
#include "model/libtorch_loader.hpp"
#include "support/interruption.hpp"

namespace noughts::v1 {

struct Watcher::State {
  void report(double new_share, const std::string& new_words) {
    share = new_share;
    words = new_words;
    progress(share, words);
  }

  static inline thread_local State* newest = nullptr;

  Progress progress;
  State* outer = std::exchange(newest, this);
  double share = 0;
  std::string words;
  InterruptionCheck check{[this] { progress(share, words); }};
};

Watcher::Watcher(Progress progress) : state_(new State{std::move(progress)}) {}

Watcher::~Watcher() { State::newest = state_->outer; }

Listener Access::listener(std::vector<std::string>& notes) {
  return {.notes = [&notes](const std::string& note) { notes.push_back(note); },
          .progress =
              [state = Watcher::State::newest](double share, const std::string& words) {
                if (state != nullptr) state->report(share, words);
              }};
}

std::string version() { return NOUGHTS_VERSION; }

std::string libtorch_version() { return linked_libtorch_version(); }

void forbid_libtorch(const std::string& message) { refuse_libtorch(message); }

}  // namespace noughts::v1
