#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "support/progress.hpp"

namespace noughts {

using GameVisitor = std::function<void(const GameRecord&)>;

/// What became of a file's rows.
struct RowCounts {
  std::uint64_t data = 0;
  std::uint64_t header = 0;
  std::uint64_t comment = 0;
  std::uint64_t empty = 0;
  std::uint64_t skipped = 0;
  /// Games that stop early, in a format where that is ordinary.
  std::uint64_t unfinished = 0;
  /// Rows that are in order, but of no use, such as a game from another start.
  std::uint64_t unused = 0;

  void operator+=(const RowCounts& more);
};

/// Accounts for each row of one file, and says what was left out.
class RowTally {
 public:
  RowTally(std::string name, Notes notes) : name_(std::move(name)), notes_(std::move(notes)) {}

  /// "games.csv:14" or "games.wtb: game 14"
  [[nodiscard]] std::string place() const { return name_ + unit + std::to_string(line); }
  [[nodiscard]] const RowCounts& counts() const { return counts_; }

  void take() {
    ++counts_.data;
    bytes_without_data_ = 0;
  }
  /// For a header, a comment or an empty row. Throws Error after too many bytes of those.
  void ignore(std::uint64_t RowCounts::*kind, std::size_t bytes);
  void leave_unfinished(const GameRecord& game);
  void leave_unused(const std::string& cause);
  /// Throws Error unless bad rows are skipped.
  void reject(const std::string& cause);
  /// Throws Error if every row was of no use.
  void finish() const;

  /// Where the current row is.
  std::string unit = ":";
  std::uint64_t line = 0;
  /// Whether bad rows are skipped, and otherwise what follows the cause.
  bool skip_bad = false;
  std::string advice;
  /// If there is one, unfinished games are not left out.
  GameVisitor take_unfinished;

 private:
  std::string name_;
  Notes notes_;
  RowCounts counts_;
  std::string first_unused_;
  std::size_t bytes_without_data_ = 0;
};

}  // namespace noughts
