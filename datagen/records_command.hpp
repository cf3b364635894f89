#pragma once

#include <optional>
#include <string>
#include <vector>

#include "datagen/reading_options.hpp"
#include "datagen/record_format.hpp"

namespace noughts {

struct RecordsOptions {
  std::vector<std::string> files;
  std::optional<Rules> rules;
  std::string output;
  std::optional<RecordFormat> format;
  bool json = false;
  ReadingOptions reading;
};

Status run_records(const RecordsOptions& options, Console& console);

}  // namespace noughts
