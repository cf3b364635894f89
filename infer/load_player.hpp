#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/move_table.hpp"
#include "infer/bot_process.hpp"
#include "infer/function_player.hpp"
#include "infer/player.hpp"
#include "infer/player_spec.hpp"
#include "model/model_file.hpp"

namespace noughts {

struct PlayerOptions {
  /// Without them, the rules are those of most of the files that have any, or else tic-tac-toe's
  /// or, with GTP, Othello's.
  std::optional<Rules> rules;
  double time_limit = 1;  ///< Seconds for one search on a large board.
  Timeouts timeouts;
  /// Whether a search gives every move's value, for display, which takes longer.
  bool all_values = false;
  /// Whether the players are to answer over GTP.
  bool for_gtp = false;
  /// For every player, as if they followed its @.
  OptionValues own;
  Notes notes;
};

/// All that a player is made from. Its file has been read, so every player from it is the same.
struct PlayerSource {
  /// With no notes: the first one made has left them.
  [[nodiscard]] std::unique_ptr<Player> make_again() const;

  PlayerSpec spec;
  /// Empty for a player that is not a model or a table.
  ModelFile file;
  Rules rules;
  PlayerOptions options;
  std::optional<MoveTable> moves;
  std::optional<ObservationFunction> function;
};

/// A player, or why it cannot play.
struct Entrant {
  std::string name;
  std::unique_ptr<Player> player;
  std::string error;
  PlayerSource source;
};

struct Entrants {
  Rules rules;
  std::vector<Entrant> all;
};

/// Each of `names` is a model, a table, a file of moves, bundled, random, mcts, heuristic, minimax,
/// minimax:DEPTH, cmd:COMMAND or gtp:COMMAND, with any options of a PlayerSpec. One that cannot be
/// loaded, or plays another game than the rest, gets an error.
[[nodiscard]] Entrants load_entrants(const std::vector<std::string>& names,
                                     const PlayerOptions& options = {});

/// The same for one, whose error is thrown.
[[nodiscard]] std::unique_ptr<Player> load_player(const std::string& name,
                                                  const PlayerOptions& options = {});

/// The player of a model that is already in memory, and that `spec.base` only names.
[[nodiscard]] std::unique_ptr<Player> make_player(const PlayerSpec& spec, ModelFile file,
                                                  const Rules& rules, const PlayerOptions& options);

/// Whether `name`, with no options, stands for the ready-made network rather than a file.
[[nodiscard]] bool is_bundled(const std::string& name);

}  // namespace noughts
