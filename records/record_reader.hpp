#pragma once

#include <optional>
#include <string>

#include "records/formats/formats.hpp"
#include "records/formats/named_games.hpp"
#include "records/plain_game.hpp"
#include "records/table_reader.hpp"

namespace noughts {

/// The game that the names of the files give away, if any do: .wtb, .ggf and .obf are Othello's,
/// and .pdn is that of checkers.
[[nodiscard]] std::optional<Rules> rules_of_files(const std::vector<std::string>& paths);

/// Reads a file of games, or a table of positions, as a stream. A format with a definition has its
/// own reader (formats/), and any other file is a table. Every record is checked by the rules.
class RecordReader {
 public:
  /// Throws Error if the file is not one of records, or can be read in more than one way.
  RecordReader(const std::string& path, const Rules& rules, const ReadingOptions& options,
               const Notes& notes);
  RecordReader(const RecordReader&) = delete;
  RecordReader& operator=(const RecordReader&) = delete;

  [[nodiscard]] bool holds_positions() const { return table_ && !table_->layout().games; }

  /// Each returns false at the end, and throws Error at a bad row unless those are skipped. Of the
  /// last two, call the one that holds_positions() asks for.
  [[nodiscard]] bool next(Record& record);
  [[nodiscard]] bool next(GameRecord& game);
  [[nodiscard]] bool next(LabelledPosition& position);

  /// From now on, `take` gets the games that stop early, as at a resignation. Otherwise they are
  /// left out. Their outcomes mean nothing.
  void keep_unfinished(GameVisitor take) { tally_.take_unfinished = std::move(take); }

  /// Of the last record: "games.csv:14".
  [[nodiscard]] std::string place() const { return tally_.place(); }
  [[nodiscard]] const RowCounts& counts() const { return tally_.counts(); }

 private:
  /// Counts the game, and returns it if it is legal and finished.
  std::optional<Record> check(const WrittenGame& written);

  LineReader text_;
  Rules rules_;
  bool checks_results_;
  RowTally tally_;
  std::optional<NamedGameReader> named_;
  GameSource games_;
  std::optional<TableReader> table_;
  std::optional<PlainGameParser> plain_;
};

/// The game with that number, from 1. Those that stop early count too. It reads no further.
[[nodiscard]] GameRecord read_one_game(const std::string& path, const Rules& rules,
                                       const ReadingOptions& options, std::uint64_t number,
                                       const Notes& notes);

}  // namespace noughts
