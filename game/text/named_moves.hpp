#pragma once

#include <optional>
#include <string_view>

#include "game/game.hpp"

namespace noughts {

// The moves of a rules file as people write them. Text is always a name, even if it is a number.

/// The legal move that `word` names: "c3", "c3-d4" or a button. A step may be "c3xd4", and also
/// "c3d4" if only one legal move fits. Capitals count only where they tell two moves apart.
[[nodiscard]] std::optional<Move> named_move(const RulesDefinition& rules, const Game& game,
                                             std::string_view word);

/// Plays that move. Throws an Error that lists the legal ones, if there is none.
void play_named(const RulesDefinition& rules, Game& game, std::string_view word);

/// The names of the legal moves, of which it leaves some out if they are many.
[[nodiscard]] std::string legal_names(const Game& game);

}  // namespace noughts
