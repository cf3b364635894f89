#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "infer/bot_process.hpp"
#include "infer/player.hpp"

namespace noughts {

struct PlayerOptions {
  /// Without them, the rules are those of the first file that has any, or else tic-tac-toe's or,
  /// with GTP, Othello's.
  std::optional<Rules> rules;
  double time_limit = 1;  ///< Seconds for one search on a large board.
  Timeouts timeouts;
  /// Whether a search gives every move's value, for display, which takes longer.
  bool all_values = false;
  /// Whether the players are to answer over GTP.
  bool for_gtp = false;
};

/// Each of `names` is a model or table file, bundled, random, heuristic, minimax, minimax:DEPTH,
/// cmd:COMMAND or gtp:COMMAND, with any options of a PlayerSpec. Throws Error unless they all play
/// one game.
[[nodiscard]] std::vector<std::unique_ptr<Player>> load_players(
    const std::vector<std::string>& names, const PlayerOptions& options = {});
[[nodiscard]] std::unique_ptr<Player> load_player(const std::string& name,
                                                  const PlayerOptions& options = {});

/// Whether `name`, with no options, stands for the ready-made network rather than a file.
[[nodiscard]] bool is_bundled(const std::string& name);

}  // namespace noughts
