#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace noughts {

// The moves of a rules file as people write them. Text is always a name, even if it is a number.

/// The legal move that `word` names: "c3", "c3-d4" or a button. A step may be "c3xd4", and also
/// "c3d4" if only one legal move fits. Capitals count only where they tell two moves apart.
[[nodiscard]] std::optional<Move> named_move(const RulesDefinition& rules, const Game& game,
                                             std::string_view word);

/// That move, or the steps of one piece in one turn, as in "15x22x29". A whole turn may leave cells
/// out, as in "15x29". Empty unless there is just one way to read it.
[[nodiscard]] std::vector<Move> named_moves(const RulesDefinition& rules, const Game& game,
                                            std::string_view word);

/// Plays those moves. Throws an Error that lists the legal ones, if there are none.
void play_named(const RulesDefinition& rules, Game& game, std::string_view word);

/// "11-15" for "1.11-15!", and nothing for "1." or "1...". No name has a dot.
[[nodiscard]] std::string_view without_move_number(std::string_view word);

/// The names of the legal moves, of which it leaves some out if they are many.
[[nodiscard]] std::string legal_names(const Game& game);

}  // namespace noughts
