// The options of every verb that loads players.

#pragma once

#include "game/rules_option.hpp"
#include "infer/load_player.hpp"

namespace noughts {

inline constexpr const char* kPlayerHelp =
    "A model, a table, a .csv of board,move, bundled, random, mcts, heuristic, minimax, "
    "minimax:DEPTH, "
    "cmd:COMMAND or gtp:COMMAND; add @depth=N, @nodes=N, or @time=SECONDS to search, or @skill=N "
    "for people";

inline void add_player_options(OptionTable& table, PlayerOptions& options) {
  options.notes = table.notes;
  add_rules_option(table, options.rules);
  table.real("time-limit", options.time_limit, 0.001, 1e6,
             "Seconds for one search on a large board");
  table.real("timeout", options.timeouts.answer, 0.001, 1e6,
             "Seconds that a cmd: or gtp: player has for one answer");
  table.real("startup", options.timeouts.startup, 0.001, 1e6,
             "Seconds that it has to start, until it reads its first question");
}

inline void add_explore_option(OptionTable& table, double& explore) {
  table.real("explore", explore, 0, 1, "The chance that a random legal move replaces the player's");
}

/// `first_cell` is an int, or an optional one.
void add_first_cell_option(OptionTable& table, auto& first_cell) {
  table.count("first-cell", first_cell, 0, 1, "Count the moves read and printed from 0 or from 1");
}

}  // namespace noughts
