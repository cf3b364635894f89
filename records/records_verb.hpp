#pragma once

#include "records/record_source.hpp"
#include "records/record_writer.hpp"
#include "support/json.hpp"
#include "train/recipe.hpp"

namespace noughts {

struct RecordsRequest {
  RecordSource source;
  std::optional<Rules> rules;
  std::string output;
  std::optional<RecordFormat> format;
  std::optional<Labels> labels;
  /// Gets each game, for a caller that wants them in memory. A table of positions is then refused.
  std::function<void(const GameRecord&)> visit;

  [[nodiscard]] Rules game() const {
    return rules.value_or(rules_of_files(source.files).value_or(Rules()));
  }
  /// Empty if nothing is to be written.
  [[nodiscard]] std::string path() const {
    return output.empty() && (format || labels) ? "-" : output;
  }
};

void add_records_options(OptionTable& table, RecordsRequest& request);

/// Checks the records, and writes them again if that is asked for. Returns their counts.
Json run_records(const RecordsRequest& request, const Listener& listener);

}  // namespace noughts
