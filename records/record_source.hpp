#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "records/record_reader.hpp"
#include "support/input_file.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

/// Where a verb gets its records: from files or, if there are none, from `game`.
struct RecordSource {
  std::vector<std::string> files;
  ReadingOptions reading;
  /// Gives game i, for each i below `games`.
  std::function<GameRecord(std::uint64_t)> game;
  std::uint64_t games = 0;
};

inline void add_columns_option(OptionTable& table, ReadingOptions& options,
                               const std::string& examples) {
  table.add(
      "columns", "ROLES", [&](const std::string& text) { options.columns = Layout::parse(text); },
      "What each column holds, such as " + examples);
}

/// Games in memory have none.
inline void add_reading_options(OptionTable& table, RecordSource& source) {
  if (source.game) return;
  ReadingOptions& options = source.reading;
  table.section("Reading files (the header and the rules settle what is not given)");
  add_columns_option(table, options, "skip,moves,result or cell*9,side,move");
  table.count("first-cell", options.first_cell, 0, 1, "Whether the file counts from 0 or from 1");
  table.choice("result", options.result, kResultPlaceNames, "Where a game's result stands");
  table.flag("index", options.index, "The first column is an index");
  table.flag("no-index", options.no_index, "It is not");
  table.exclude("index", "no-index");
  for (const char* name : {"result", "index", "no-index"}) table.exclude("columns", name);
  table.flag("header", options.header, "The first row is a header");
  table.choice("to-move", options.to_move, kMarkNames,
               "In a table of positions, who moves when the counts are equal");
  table.flag("skip-bad", options.skip_bad, "Leave bad rows out instead of stopping");
  table.section("");
}

/// Goes once through a RecordSource, which must outlive it.
class RecordStream {
 public:
  RecordStream(const RecordSource& source, const Rules& rules, const Listener& listener)
      : source_(source), rules_(rules), listener_(listener) {
    open_next();
  }

  /// Of the file that is being read.
  [[nodiscard]] bool holds_positions() const { return file_ && file_->holds_positions(); }
  [[nodiscard]] std::string name() const {
    return file_ ? input_name(source_.files[opened_ - 1]) : "games in memory";
  }

  /// Gives each GameRecord and each LabelledPosition to `add`. See RecordReader::keep_unfinished.
  RowCounts read(const auto& add, const GameVisitor& add_unfinished = nullptr) {
    std::uint64_t games = 0;
    const auto add_game = [&](const GameRecord& game) {
      add(game);
      if (++games % 1024 == 0) listener_.progress(0, count_of(games, "game"));
    };
    while (games < source_.games && (games < 1024 || !listener_.should_stop()))
      add_game(source_.game(games));
    RowCounts rows;
    for (; file_; open_next()) {
      file_->keep_unfinished(add_unfinished);
      for (LabelledPosition row; holds_positions() && file_->next(row);) add(row);
      for (GameRecord game; !holds_positions() && file_->next(game);) add_game(game);
      rows += file_->counts();
    }
    return rows;
  }

 private:
  void open_next() {
    file_.reset();
    if (opened_ < source_.files.size())
      file_.emplace(source_.files[opened_++], rules_, source_.reading, listener_.notes);
  }

  const RecordSource& source_;
  Rules rules_;
  const Listener& listener_;
  std::optional<RecordReader> file_;
  std::size_t opened_ = 0;
};

}  // namespace noughts
