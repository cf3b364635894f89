#include "train/run_files.hpp"

#include "support/error.hpp"

namespace noughts {

bool RunPaths::use_standard_output() const {
  return is_standard_output(output) || is_standard_output(log) || is_standard_output(plot);
}

std::string RunPaths::saved_text() const {
  return is_standard_output(output) ? "" : fmt::format("saved {}\n", printable(output));
}

void add_run_path_options(OptionTable& table, RunPaths& paths, const std::string& output_help) {
  table.file("output", paths.output, output_help);
  table.file("log", paths.log, "Write the learning curve as CSV");
  table.file("plot", paths.plot, "Draw the learning curve as SVG");
}

RunFiles::RunFiles(const std::vector<std::string>& inputs, const RunPaths& paths,
                   std::string format, Notes say)
    : result_path_(paths.output), format_(std::move(format)), say_(std::move(say)) {
  require_distinct_files(inputs, {paths.output, paths.log, paths.plot});
  if (!paths.output.empty()) result_.emplace(paths.output, format_);
  if (!paths.log.empty()) log_.emplace(paths.log, ".csv");
  if (!paths.plot.empty()) plot_.emplace(paths.plot, ".svg");
}

void RunFiles::extend_log(const Curve& curve) {
  if (!log_ || since_log_.seconds() < 1) return;
  append(log_, curve.csv(std::exchange(logged_up_to_, curve.last_x())));
  since_log_ = {};
}

void RunFiles::report_failure(const Error& error) {
  say_(failures_.emplace_back(fmt::format("{} This does not affect the model.", error.what())));
}

std::string RunFiles::save(std::string_view result, const Curve& curve, const std::string& title,
                           bool stopped) {
  std::string beside;
  if (result_ && stopped) {
    beside = unused_name(file_extension(result_path_).empty() ? "model.json" : result_path_,
                         "interrupted");
    write_file(beside, result, format_);
  } else if (result_) {
    result_->write(result);
    result_->sync();
    try {
      result_->commit();
    } catch (const Error&) {  // The result is kept under another name, and its curve belongs to it.
      save_curve(curve, title);
      throw;
    }
  }
  save_curve(curve, title);
  return beside;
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
