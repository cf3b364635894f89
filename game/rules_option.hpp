#pragma once

#include <optional>

#include "game/rules.hpp"
#include "support/option_table.hpp"

namespace noughts {

/// `rules`, as every verb takes it.
inline void add_rules_option(OptionTable& table, std::optional<Rules>& rules) {
  const auto set = [&rules, notes = table.notes](const std::string& name) {
    rules = Rules::load(name);
    if (rules == Rules(KInARow(7, 6, 4, true)))
      notes(
          "7x6k4g has 7 rows and 6 columns. Connect Four has 6 rows and 7: use --rules connect4.");
  };
  table.add("rules", "GAME", set,
            join(named_games(), ", ") +
                ", othello4, othello6, a size such as 4x4k4 (4x5k4g with gravity), or your own "
                "rules in FILE.c",
            "a model's own, else tictactoe");
}

}  // namespace noughts
