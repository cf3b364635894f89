#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "support/output_file.hpp"
#include "support/stopwatch.hpp"
#include "train/curve.hpp"

namespace noughts {

/// The files of a training run: its result, and --log and --plot where they are asked for. They are
/// opened before the work starts. The result matters most: it is written first, and a failure of
/// any other file neither stops the run nor costs the result.
class RunFiles {
 public:
  RunFiles(const std::vector<std::string>& inputs, const std::string& result, std::string format,
           const std::string& log, const std::string& plot, Console& console);

  [[nodiscard]] bool uses_standard_output() const { return uses_standard_output_; }

  /// Once a run has taken a second, this puts the new rows of its curve into the log, for
  /// `tail -f`.
  void extend_log(const Curve& curve);

  /// Says that a file other than the result has failed.
  void report_failure(const Error& error);
  [[nodiscard]] Status status() const { return status_; }

  void save(std::string_view result, const Curve& curve, const std::string& title);
  /// The same, but beside the result and over nothing: "model.pt" as "model.interrupted.pt".
  /// Returns where.
  [[nodiscard]] std::string save_interrupted(std::string_view result, const Curve& curve,
                                             const std::string& title);

 private:
  void save_curve(const Curve& curve, const std::string& title);
  /// After a failure, the file is given up.
  void append(std::optional<OutputFile>& file, std::string_view text);

  std::string result_path_;
  std::string format_;
  bool uses_standard_output_;
  Console& console_;
  Status status_ = kDone;
  std::optional<OutputFile> result_;
  std::optional<OutputFile> log_;
  std::optional<OutputFile> plot_;
  std::optional<std::uint64_t> logged_up_to_;
  Stopwatch since_log_;
};

}  // namespace noughts
