#pragma once

#include <string>
#include <string_view>

#include "game/game.hpp"
#include "support/names.hpp"

namespace noughts {

/// A record's last field: the result for the first player.
inline constexpr Names<Outcome, 3> kOutcomeNames{{"win", "lose", "draw"}};

enum class RecordFormat {
  kGames,       ///< 6,8,3,4,2,0,lose
  kWide,        ///< 6,8,3,4,2,0,,,,lose  under a header
  kExamples,    ///< 0,0,0,0,0,0,1,0,0,8  for each move of the winner: the board, then the move.
                ///< Where a board does not show who is to move, x or o stands between them.
  kTranscript,  ///< f5d6c3
};
inline constexpr Names<RecordFormat, 4> kRecordFormatNames{
    {"games", "wide", "examples", "transcript"}};

/// Empty, or a line. Throws Error for a format that does not suit the game.
[[nodiscard]] std::string record_header(const Rules& rules, RecordFormat format);
void append_record(std::string& text, const Rules& rules, const GameRecord& game,
                   RecordFormat format);
void append_example(std::string& text, const BitboardRules& rules, const Turn& turn, Move move);

/// The cells, and then a 0 or 1 for each move.
void append_flagged_example(std::string& text, const BitboardRules& rules, const Turn& turn,
                            MoveSet moves);

}  // namespace noughts
