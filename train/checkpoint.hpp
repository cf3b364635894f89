#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "game/rules.hpp"
#include "model/provenance.hpp"
#include "support/error.hpp"
#include "support/file_lock.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

/// All that changes during a run. run_state.hpp makes one.
struct RunState {
  std::function<void(std::ostream&)> save;
  /// Returns how many steps the run has taken.
  std::function<std::uint64_t(std::istream&)> restore;
};

/// A file that holds all of a run's state, so that a run that was killed can go on and end with the
/// same weights. It is a line of JSON that names the run, then plain numbers, then a checksum.
class Checkpoint {
 public:
  /// Reads the file if there is one. Throws Error if it is damaged, cannot be written, or is in use
  /// by another run. A save that fails later does not stop the run, and the next is tried as usual.
  /// `on_failure` hears of the first of several failures in a row.
  Checkpoint(std::string path, double seconds_between_saves,
             std::function<void(const Error&)> on_failure);

  /// Of the run in the file.
  [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }

  /// Names this run, by what its model will record, and restores its state if the file has any.
  /// Throws Error unless the run in the file is the start of this one.
  void begin(const Rules& rules, std::string_view engine, const Provenance& plan, RunState state);

  void save_if_due() {
    if (since_save_.seconds() >= seconds_between_saves_) save();
  }
  void save();

 private:
  std::string path_;
  FileLock lock_;
  double seconds_between_saves_;
  std::function<void(const Error&)> on_failure_;
  /// While saves fail: where the latest is kept, if it can be written but not put in place.
  std::optional<std::string> spare_;
  std::string stored_;  ///< The file as it was found, less its checksum.
  std::optional<std::uint64_t> seed_;
  std::string heading_;
  RunState state_;
  Stopwatch since_save_;
};

}  // namespace noughts
