#pragma once

#include "model/network.hpp"
#include "model/value_network.hpp"

namespace noughts {

/// What goes into an export. It has one of the two networks, which must outlive it.
struct ExportedPlayer {
  [[nodiscard]] Rules rules() const {
    return values != nullptr ? values->rules : Rules(moves->rules);
  }

  const Network* moves = nullptr;
  const ValueNetwork* values = nullptr;
  /// Whether source code gets the whole rules, the search and the levels. A value network needs
  /// them.
  bool searches = values != nullptr;
};

/// The room for a list of moves. A rules file may use all of it, however few it leaves there.
[[nodiscard]] inline int most_moves_of(const Rules& rules) {
  return rules.file() != nullptr ? kMostMoves : rules.moves();
}

}  // namespace noughts
