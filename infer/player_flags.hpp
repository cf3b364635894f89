#pragma once

#include "cli/rules_option.hpp"
#include "infer/load_player.hpp"
#include "records/move_file.hpp"

namespace noughts {

inline constexpr const char* kPlayerHelp =
    "A model, a table, a .csv of board,move, bundled, random, heuristic, minimax, minimax:DEPTH, "
    "cmd:COMMAND or "
    "gtp:COMMAND; add "
    "@depth=N, @nodes=N, @time=SECONDS or @level=N to search";

inline void add_player_flags(Command& command, PlayerOptions& options) {
  options.read_moves = read_move_file;
  options.notes = command.notes();
  add_rules_option(command, options.rules);
  command.real("--time-limit", options.time_limit, 0.001, 1e6,
               "Seconds for one search on a large board");
  command.real("--timeout", options.timeouts.answer, 0.001, 1e6,
               "Seconds that a cmd: or gtp: player has for one answer");
  command.real("--startup", options.timeouts.startup, 0.001, 1e6,
               "Seconds that it has to start, until it reads its first question");
}

inline void add_explore_flag(Command& command, double& explore) {
  command.real("--explore", explore, 0, 1,
               "The chance that a random legal move replaces the player's");
}

inline void add_first_cell_flag(Command& command, auto& first_cell) {
  command.count("--first-cell", first_cell, 0, 1,
                "Count the moves read and printed from 0 or from 1");
}

}  // namespace noughts
