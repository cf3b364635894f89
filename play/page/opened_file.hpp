#pragma once

#include <memory>
#include <string>

#include "infer/player.hpp"
#include "support/progress.hpp"

namespace noughts {

/// The player in a file that was given to the page: a model or a table if `name` ends in .json, and
/// otherwise a file of moves for `rules`. TorchScript is never loaded, since it is a program.
[[nodiscard]] std::unique_ptr<Player> player_in_file(const std::string& name,
                                                     const std::string& text,
                                                     const BitboardRules& rules,
                                                     const Notes& notes);

/// The moves of a game that was pasted: a list of them, or the text of a file of games.
[[nodiscard]] std::vector<Move> moves_in_text(const std::string& text, const Rules& rules,
                                              int first_cell);

}  // namespace noughts
