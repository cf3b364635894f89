#include "records/records_verb.hpp"

#include "game/game_counts.hpp"
#include "game/rules_option.hpp"
#include "support/output_file.hpp"
#include "train/labels/backup_table.hpp"

namespace noughts {
namespace {

/// Counts what it is given, and writes it again if it has a file.
class Rewriter {
 public:
  explicit Rewriter(const RecordsRequest& request)
      : request_(request),
        rules_(request.game()),
        format_(request.labels ? RecordFormat::kExamples : request.format) {
    if (request.format && request.format != format_)
      fail("only examples have labels. Use --format examples, or leave --labels out.");
    if (request.labels == Labels::kBackup) labeller_.emplace(backup_labeller(rules_));
    if (request.path().empty()) return;
    require_distinct_files(request.source.files, {request.path()});
    file_.emplace(request.path(), ".csv");
    file_->write(record_header(rules_, format_.value_or(RecordFormat::kGames)));
  }

  void add(const GameRecord& game, const RecordStream& /*stream*/) {
    games_.add(game.outcome);
    if (request_.visit) request_.visit(game);
    if (labeller_) labeller_->add(game);
    if (!file_ || labeller_) return;
    append_record(text_, rules_, game, format_.value_or(RecordFormat::kGames));
    write_text();
  }

  void add(const LabelledPosition& row, const RecordStream& stream) {
    if (request_.visit)
      fail("{} holds positions, not games. train learns from such a file.", stream.name());
    if (labeller_)
      fail("--labels backup needs whole games, and {} holds positions.", stream.name());
    if (format_.value_or(RecordFormat::kExamples) != RecordFormat::kExamples)
      fail("{} holds positions, which cannot be written as games. Use --format examples.",
           stream.name());
    const int lead = rules_.bitboards()->margin(row.board.position);
    if (row.moves != 0) ++positions_;
    if (row.moves == 0)
      finished_.add(outcome_of_lead(row.board.to_move() == Mark::kX ? lead : -lead));
    if (!file_) return;
    for (const Move move : Members(row.moves))
      append_example(text_, *rules_.bitboards(), row.board, move);
    write_text();
  }

  Json finish(const RowCounts& rows, const Notes& notes) {
    const bool has_moves = games_.games() + positions_ > 0;
    const bool only_counts = !file_ && !request_.visit && rows.unfinished > 0;
    if (!has_moves && finished_.games() == 0 && !request_.source.game && !only_counts)
      fail("every row is bad or unfinished, so nothing is left.");
    if (!has_moves && finished_.games() > 0 && file_)
      fail("every board is finished, so there is no example to write. Leave out -o and --format.");
    if (labeller_) write_labels(labeller_->finish(), notes);
    if (file_) file_->commit();
    Json counts{{"games", games_.games()},
                {"first_wins", games_.of(Outcome::kFirstWins)},
                {"second_wins", games_.of(Outcome::kSecondWins)},
                {"draws", games_.of(Outcome::kDraw)}};
    if (positions_ + finished_.games() > 0) {
      counts.update(Json{{"positions", positions_},
                         {"finished", finished_.games()},
                         {"finished_x_wins", finished_.of(Outcome::kFirstWins)},
                         {"finished_o_wins", finished_.of(Outcome::kSecondWins)},
                         {"finished_draws", finished_.of(Outcome::kDraw)}});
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
  void write_labels(const TrainingSet& set, const Notes& notes) {
    for (const std::string& note : set.notes) notes(note);
    for (const Example& example : set.examples) {
      append_flagged_example(text_, *rules_.bitboards(), KInARow::turn_of(example.position),
                             example.labels);
      write_text();
    }
  }

  void write_text() {
    if (!format_ && games_.games() > 0 && positions_ > 0)
      fail("games and positions can share a file only as examples. Use --format examples.");
    file_->write(text_);
    text_.clear();
  }

  const RecordsRequest& request_;
  Rules rules_;
  std::optional<RecordFormat> format_;
  std::optional<OutputFile> file_;
  std::optional<Labeller> labeller_;
  std::string text_;
  GameCounts games_;
  std::uint64_t positions_ = 0;
  GameCounts finished_;  ///< Boards with no move to make, with X as the first player.
};

}  // namespace

void add_records_options(OptionTable& table, RecordsRequest& request) {
  table.file("output", request.output, "Rewrite them here; - is standard output");
  table.choice(
      "format", request.format, kRecordFormatNames,
      "wide has a header and rows of equal length; examples has a board and one move per row; "
      "transcript is as f5d6c3 (default: games)");
  table.choice("labels", request.labels, kWrittenLabelsNames,
               "Of examples: the winners' moves (the default), or a 0 or 1 for each move, backed "
               "up from the games' ends");
  add_rules_option(table, request.rules);
  add_reading_options(table, request.source);
}

Json run_records(const RecordsRequest& request, const Listener& listener) {
  Rewriter rewriter(request);
  RecordStream stream(request.source, request.game(), listener);
  const RowCounts rows = stream.read([&](const auto& record) { rewriter.add(record, stream); });
  return rewriter.finish(rows, listener.notes);
}

}  // namespace noughts
