#pragma once

#include "cli/command.hpp"
#include "records/reading_options.hpp"

namespace noughts {

inline void add_columns_option(Command& command, ReadingOptions& options,
                               const std::string& examples) {
  command.option(
      "--columns", "ROLES", [&](const std::string& text) { options.columns = Layout::parse(text); },
      "What each column holds, such as " + examples);
}

inline void add_reading_options(Command& command, ReadingOptions& options) {
  command.section("Reading files (the header and the rules settle what is not given)");
  add_columns_option(command, options, "skip,moves,result or cell*9,side,move");
  command.count("--first-cell", options.first_cell, 0, 1,
                "Whether the file counts from 0 or from 1");
  command.choice("--result", options.result, kResultPlaceNames, "Where a game's result stands");
  command.flag("--index", options.index, "The first column is an index");
  command.flag("--no-index", options.no_index, "It is not");
  command.exclude("--index", "--no-index");
  for (const char* name : {"--result", "--index", "--no-index"}) command.exclude("--columns", name);
  command.flag("--header", options.header, "The first row is a header");
  command.choice("--to-move", options.to_move, kMarkNames,
                 "In a table of positions, who moves when the counts are equal");
  command.flag("--skip-bad", options.skip_bad, "Leave bad rows out instead of stopping");
}

}  // namespace noughts
