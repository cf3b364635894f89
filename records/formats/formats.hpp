#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "records/record.hpp"
#include "records/row_tally.hpp"
#include "support/line_reader.hpp"

// The formats of games that have a definition. Each has a small reader, which needs no Layout.

namespace noughts {

/// A game as its file gives it, not yet checked by the rules. It may stop early.
struct WrittenGame {
  /// In lower case, as in "f5", without the passes. With gravity the letter is enough.
  std::vector<std::string> moves;
  /// Only where the file says that the game was played to its end.
  std::optional<Outcome> outcome;
  /// Why the record is damaged, if it is.
  std::string fault;
  /// Why it is not a game of these rules from their usual start, if it is not.
  std::string other_game;
};

/// Gives the next game, or nothing at the end, and sets the RowTally's line to where it starts.
/// Throws Error where no more can be read.
using GameSource = std::function<std::optional<WrittenGame>()>;

/// `start` is the start of a file's text.
[[nodiscard]] bool is_pgn(std::string_view start);
[[nodiscard]] bool is_ggf(std::string_view start);
[[nodiscard]] bool is_kaggle_episode(std::string_view start);

/// Takes one game off the front of `text` with `take`, which shortens the view that it is given.
[[nodiscard]] std::optional<WrittenGame> take_game(LineReader& text, RowTally& tally,
                                                   const auto& take) {
  tally.line = text.line() + 1;
  const std::string_view ahead = text.peek(limits::kGameBytes);
  std::string_view rest = ahead;
  std::optional<WrittenGame> game = take(rest);
  if (rest.empty() && ahead.size() == limits::kGameBytes)
    fail("{}: the game is longer than the limit of {} KiB.", tally.place(),
         limits::kGameBytes >> 10);
  text.skip(ahead.size() - rest.size());
  return game;
}

// The arguments must outlive the source.
[[nodiscard]] GameSource pgn_games(LineReader& text, const Rules& rules, RowTally& tally);
[[nodiscard]] GameSource ggf_games(LineReader& text, const BitboardRules& rules, RowTally& tally);
[[nodiscard]] GameSource kaggle_games(LineReader& text, const BitboardRules& rules,
                                      RowTally& tally);
[[nodiscard]] GameSource wthor_games(const std::string& path, const BitboardRules& rules,
                                     RowTally& tally);

inline constexpr std::string_view kLargerBoard =
    "the moves are those of a larger board, as in Gomoku. Give their game with --rules.";

/// The games that a file is tried as when it does not fit the given one.
[[nodiscard]] inline std::vector<BitboardRules> usual_games() {
  return {BitboardRules(), KInARow(6, 7, 4, true), Othello(), Othello(6),
          Othello(4),      KInARow(4, 4, 4, false)};
}

/// "this is a game of othello6. Use --rules othello6.", unless noughts lacks the game `name`.
[[nodiscard]] std::string advice_for_game(const std::string& name);

}  // namespace noughts
