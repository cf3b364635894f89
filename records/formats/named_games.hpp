#pragma once

#include <optional>

#include "game/game.hpp"
#include "records/reading_options.hpp"
#include "records/row_tally.hpp"
#include "records/split/row_source.hpp"

namespace noughts {

/// Reads the games of a rules file. A row has one game: the names of its moves, in one field or in
/// several, and then perhaps its result. Any other columns need a header, or --columns.
class NamedGameReader {
 public:
  /// Throws Error for options that only a table of positions has. The arguments must outlive it.
  NamedGameReader(LineReader& text, const RulesFile& rules, const ReadingOptions& options,
                  RowTally& tally);

  /// Counts the rows that it ignores. Nothing at the end.
  [[nodiscard]] std::optional<GameRecord> next();

 private:
  using Fields = std::vector<std::string>;

  /// Takes the columns from a row of names, and returns whether it is one.
  bool take_header(const Fields& fields);
  /// Throws Error with the cause.
  [[nodiscard]] Game read_game(const Fields& fields, bool may_stop_early) const;

  LineReader& text_;
  const RulesFile& rules_;
  RowTally& tally_;
  /// Empty until the options or a header give them. kMoves takes as many fields as are left.
  std::vector<Role> columns_;
  bool are_given_;
  bool checks_result_;
  bool awaits_header_;
};

}  // namespace noughts
