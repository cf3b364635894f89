#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/board.hpp"
#include "game/game.hpp"

namespace noughts {

inline constexpr std::string_view kRowHasNoMove = "the game goes on, but the row gives no move.";
inline constexpr Names<Outcome, 3> kOutcomePhrases{
    {"the first player wins", "the second player wins", "it is a draw"}};

/// The outcome for the first player's lead.
[[nodiscard]] inline Outcome outcome_of_lead(double lead) {
  return lead == 0 ? Outcome::kDraw : lead > 0 ? Outcome::kFirstWins : Outcome::kSecondWins;
}

/// A position, with the moves to learn there. A finished board has none.
struct LabelledPosition {
  Board board;
  MoveSet moves = 0;

  bool operator==(const LabelledPosition&) const = default;
};

/// What a row holds: a game or a position, as its Layout says.
struct Record {
  GameRecord game;
  LabelledPosition position;
  /// The position's score, if the row gives one.
  std::optional<int> score;
  /// The labelled moves or, given a score for each move, those whose score has the sign of the
  /// best.
  MoveSet keeping = 0;
  /// Each move's final margin, if the row gives those of all legal moves.
  std::vector<int> margins;

  bool operator==(const Record&) const = default;
};

}  // namespace noughts
