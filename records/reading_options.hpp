#pragma once

#include <optional>

#include "game/board.hpp"
#include "records/layout.hpp"

namespace noughts {

enum class ResultPlace { kLast, kFirst, kNone };
inline constexpr Names<ResultPlace, 3> kResultPlaceNames{{"last", "first", "none"}};

/// What the user has said about a data file. The header and the rules settle the rest.
struct ReadingOptions {
  std::optional<int> first_cell;
  std::optional<ResultPlace> result;
  std::optional<Mark> to_move;
  bool index = false;
  bool no_index = false;
  bool header = false;
  bool skip_bad = false;
  std::optional<Layout> columns;
  /// The file holds positions to grade on, which need no labels, and never games.
  bool to_grade = false;
  /// The file is a player's moves. No flag applies to it, and a row may leave its move out.
  bool as_player = false;
};

}  // namespace noughts
