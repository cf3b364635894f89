#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/option_table.hpp"
#include "support/output_file.hpp"
#include "support/stopwatch.hpp"
#include "train/curve.hpp"

namespace noughts {

/// Where a training run writes. Each may be empty.
struct RunPaths {
  std::string output;
  std::string log;
  std::string plot;

  [[nodiscard]] bool use_standard_output() const;
  /// The last line of a summary: "saved model.pt".
  [[nodiscard]] std::string saved_text() const;
};

void add_run_path_options(OptionTable& table, RunPaths& paths, const std::string& output_help);

/// Those files, opened before the work starts. The result matters most: it is written first, and a
/// failure of any other file neither stops the run nor costs the result.
class RunFiles {
 public:
  /// `format` is the result's, such as ".json". `say` hears of each failure at once.
  RunFiles(const std::vector<std::string>& inputs, const RunPaths& paths, std::string format,
           Notes say);

  /// Once a run has taken a second, this puts the new rows of its curve into the log, for
  /// `tail -f`.
  void extend_log(const Curve& curve);

  /// Says that a file other than the result has failed.
  void report_failure(const Error& error);
  [[nodiscard]] const std::vector<std::string>& failures() const { return failures_; }

  /// The result of a run that was `stopped` replaces nothing: it goes beside "model.pt" as
  /// "model.interrupted.pt". Returns that name, and otherwise none.
  std::string save(std::string_view result, const Curve& curve, const std::string& title,
                   bool stopped);

 private:
  void save_curve(const Curve& curve, const std::string& title);
  /// After a failure, the file is given up.
  void append(std::optional<OutputFile>& file, std::string_view text);

  std::string result_path_;
  std::string format_;
  Notes say_;
  std::vector<std::string> failures_;
  std::optional<OutputFile> result_;
  std::optional<OutputFile> log_;
  std::optional<OutputFile> plot_;
  std::optional<std::uint64_t> logged_up_to_;
  Stopwatch since_log_;
};

}  // namespace noughts
