#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/rules.hpp"
#include "model/provenance.hpp"
#include "support/snapshot.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

/// A file that holds all of a run's state, so that a run that was killed can go on and end with the
/// same weights. It is a line of JSON that names the run, then a Snapshot, then a checksum.
class Checkpoint {
 public:
  using Persist = std::function<void(Snapshot&)>;

  /// Reads the file if there is one. Throws Error if it is damaged, or cannot be written.
  /// A save that fails later does not stop the run: it goes to `on_failure`, and is the last.
  Checkpoint(std::string path, double seconds_between_saves,
             std::function<void(const Error&)> on_failure);

  /// Of the run in the file.
  [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }

  /// Names this run, by what its model will record, and restores its state if the file has any.
  /// Throws Error if the file is of another run.
  void begin(const Rules& rules, std::string_view engine, const Provenance& plan, Persist persist);

  void save_if_due() {
    if (since_save_.seconds() >= seconds_between_saves_) save();
  }
  void save();

 private:
  std::string path_;
  double seconds_between_saves_;
  std::function<void(const Error&)> on_failure_;
  bool failed_ = false;
  std::string stored_;  ///< The file as it was found, less its checksum.
  std::optional<std::uint64_t> seed_;
  std::string heading_;
  Persist persist_;
  Stopwatch since_save_;
};

}  // namespace noughts
