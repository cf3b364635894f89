#include "train/run_files.hpp"

#include "support/error.hpp"

namespace noughts {

RunFiles::RunFiles(const std::vector<std::string>& inputs, const std::string& result,
                   std::string format, const std::string& log, const std::string& plot,
                   Console& console)
    : result_path_(result),
      format_(std::move(format)),
      uses_standard_output_(is_standard_output(result) || is_standard_output(log) ||
                            is_standard_output(plot)),
      console_(console) {
  require_distinct_files(inputs, {result, log, plot});
  result_.emplace(result, format_);
  if (!log.empty()) log_.emplace(log, ".csv");
  if (!plot.empty()) plot_.emplace(plot, ".svg");
}

void RunFiles::extend_log(const Curve& curve) {
  if (!log_ || since_log_.seconds() < 1) return;
  append(log_, curve.csv(std::exchange(logged_up_to_, curve.last_x())));
  since_log_ = {};
}

void RunFiles::report_failure(const Error& error) {
  console_.say(fmt::format("{} This does not affect the model.", error.what()));
  status_ = kTrouble;
}

void RunFiles::save(std::string_view result, const Curve& curve, const std::string& title) {
  result_->write(result);
  result_->sync();
  try {
    result_->commit();
  } catch (const Error&) {  // The result is kept under another name, and its curve belongs to it.
    save_curve(curve, title);
    throw;
  }
  save_curve(curve, title);
}

std::string RunFiles::save_interrupted(std::string_view result, const Curve& curve,
                                       const std::string& title) {
  std::string path = unused_name(file_extension(result_path_).empty() ? "model.json" : result_path_,
                                 "interrupted");
  write_file(path, result, format_);
  save_curve(curve, title);
  return path;
}

void RunFiles::save_curve(const Curve& curve, const std::string& title) {
  if (log_) append(log_, curve.csv(logged_up_to_));
  if (plot_) append(plot_, chart_svg(curve.chart(title)));
}

void RunFiles::append(std::optional<OutputFile>& file, std::string_view text) {
  try {
    file->write(text);
    file->commit();
  } catch (const ClosedPipe&) {
    file.reset();  // As after `| head`, its reader has seen enough.
  } catch (const Error& error) {
    file.reset();
    report_failure(error);
  }
}

}  // namespace noughts
