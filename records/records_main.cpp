// noughts records: its options, and what it prints.

#include <optional>
#include <string>
#include <vector>

#include "cli/rules_option.hpp"
#include "game/game_counts.hpp"
#include "records/reading_flags.hpp"
#include "records/reading_options.hpp"
#include "records/record_reader.hpp"
#include "records/record_writer.hpp"
#include "support/columns.hpp"
#include "support/json.hpp"
#include "train/labels/backup_table.hpp"

namespace noughts {
namespace {

struct RecordsOptions {
  std::vector<std::string> files;
  std::optional<Rules> rules;
  std::string output;
  std::optional<RecordFormat> format;
  std::optional<Labels> labels;
  bool json = false;
  ReadingOptions reading;
};

/// Counts what it is given, and writes it again if it has a file.
class Rewriter {
 public:
  Rewriter(const Rules& rules, const std::string& output, std::optional<RecordFormat> format,
           std::optional<Labels> labels)
      : rules_(rules), format_(format) {
    if (labels == Labels::kBackup) labeller_.emplace(backup_labeller(rules));
    if (output.empty()) return;
    file_.emplace(output);
    file_->write(record_header(rules, format.value_or(RecordFormat::kGames)));
  }

  void take_games(RecordReader& reader) {
    for (GameRecord game; reader.next(game);) {
      games_.add(game.outcome);
      if (labeller_) labeller_->add(game);
      if (!file_ || labeller_) continue;
      append_record(text_, rules_, game, format_.value_or(RecordFormat::kGames));
      write_text();
    }
  }

  void take_positions(RecordReader& reader, const std::string& name) {
    if (labeller_) fail("--labels backup needs whole games, and {} holds positions.", name);
    if (file_ && format_.value_or(RecordFormat::kExamples) != RecordFormat::kExamples) {
      fail("{} holds positions, which cannot be written as games. Use --format examples.", name);
    }
    for (LabelledPosition row; reader.next(row);) {
      const int margin = rules_.margin(row.board.position);
      if (row.moves != 0) {
        ++positions_;
      } else if (margin == 0) {
        ++finished_draws_;
      } else {
        ++((row.board.to_move() == Mark::kX) == (margin > 0) ? finished_x_wins_ : finished_o_wins_);
      }
      if (!file_) continue;
      for (const Move move : Members(row.moves)) append_example(text_, rules_, row.board, move);
      write_text();
    }
  }

  Json finish(const RowCounts& rows, Console& console) {
    const std::uint64_t finished = finished_x_wins_ + finished_o_wins_ + finished_draws_;
    if (games_.games() + positions_ + finished == 0)
      fail("every row is bad or unfinished, so nothing is left.");
    if (file_ && games_.games() + positions_ == 0) {
      fail("every board is finished, so there is no example to write. Leave out -o and --format.");
    }
    if (labeller_) write_labels(labeller_->finish(), console);
    if (file_) file_->commit();
    Json counts{{"games", games_.games()},
                {"first_wins", games_.of(Outcome::kFirstWins)},
                {"second_wins", games_.of(Outcome::kSecondWins)},
                {"draws", games_.of(Outcome::kDraw)}};
    if (positions_ + finished > 0) {
      counts.update(Json{{"positions", positions_},
                         {"finished", finished},
                         {"finished_x_wins", finished_x_wins_},
                         {"finished_o_wins", finished_o_wins_},
                         {"finished_draws", finished_draws_}});
    }
    if (rows.skipped > 0) counts["skipped"] = rows.skipped;
    if (rows.unfinished > 0) counts["unfinished"] = rows.unfinished;
    if (rows.unused > 0) counts["unused"] = rows.unused;
    counts["rows"] = {{"data", rows.data},
                      {"header", rows.header},
                      {"comment", rows.comment},
                      {"empty", rows.empty},
                      {"skipped", rows.skipped}};
    return counts;
  }

 private:
  void write_labels(const TrainingSet& set, Console& console) {
    for (const DataWarning& warning : set.warnings) console.say("warning: " + warning.text());
    for (const Example& example : set.examples) {
      append_flagged_example(text_, rules_, KInARow::turn_of(example.position), example.labels);
      write_text();
    }
  }

  void write_text() {
    file_->write(text_);
    text_.clear();
  }

  Rules rules_;
  std::optional<RecordFormat> format_;
  std::optional<OutputFile> file_;
  std::optional<Labeller> labeller_;
  std::string text_;
  GameCounts games_;
  std::uint64_t positions_ = 0;
  std::uint64_t finished_x_wins_ = 0;
  std::uint64_t finished_o_wins_ = 0;
  std::uint64_t finished_draws_ = 0;
};

std::string counts_text(const Json& counts) {
  std::vector<std::vector<std::string>> rows;
  const bool no_games = counts["games"] == 0;
  for (const auto& count : counts.items()) {
    if (no_games && rows.empty() && count.key() != "positions") continue;
    if (count.key() != "rows") rows.push_back({count.key(), count.value().dump()});
  }
  for (const char* kind : {"header", "comment", "empty"}) {
    if (counts["rows"][kind] != 0)
      rows.push_back({fmt::format("{} rows", kind), counts["rows"][kind].dump()});
  }
  return align_columns(rows);
}

Status run_records(RecordsOptions options, Console& console) {
  if (options.labels) {
    if (options.format.value_or(RecordFormat::kExamples) != RecordFormat::kExamples)
      fail("only examples have labels. Use --format examples, or leave --labels out.");
    options.format = RecordFormat::kExamples;
  }
  const std::string output = options.output.empty() && options.format ? "-" : options.output;
  require_distinct_files(options.files, {output});
  const Rules rules = options.rules.value_or(rules_of_files(options.files).value_or(Rules()));
  Rewriter rewriter(rules, output, options.format, options.labels);
  RowCounts rows;
  std::optional<bool> positions;
  for (const std::string& path : options.files) {
    RecordReader reader(path, rules, options.reading, console.notes());
    if (!output.empty() && !options.format && positions == !reader.holds_positions()) {
      fail("games and positions can share a file only as examples. Use --format examples.");
    }
    positions = reader.holds_positions();
    if (*positions) {
      rewriter.take_positions(reader, input_name(path));
    } else {
      rewriter.take_games(reader);
    }
    rows += reader.counts();
  }
  const Json counts = rewriter.finish(rows, console);
  console.report(options.json ? json_line(counts) : counts_text(counts),
                 is_standard_output(output));
  return kDone;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  RecordsOptions options;
  Command command("records",
                  "Check games, or tables of positions, by the rules; count them and rewrite them.",
                  "noughts records course.csv -o games.csv");
  command.arguments("FILE", options.files, "Files to read; - is standard input");
  command.file("-o,--output", options.output, "Rewrite them here; - is standard output");
  command.choice(
      "--format", options.format, kRecordFormatNames,
      "wide has a header and rows of equal length; examples has a board and one move per row; "
      "transcript is as f5d6c3 (default: games)");
  command.choice("--labels", options.labels, kWrittenLabelsNames,
                 "Of examples: the winners' moves (the default), or a 0 or 1 for each move, backed "
                 "up from the games' ends");
  command.flag("--json", options.json, "Print the counts as JSON");
  add_rules_option(command, options.rules);
  add_reading_options(command, options.reading);
  command.common({"--output", "--format", "--labels", "--rules"});
  return command.run(argc, argv, [&](Console& console) { return run_records(options, console); });
}
