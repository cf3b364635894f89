#pragma once

#include "model/network.hpp"
#include "model/value_network.hpp"

namespace noughts {

/// What goes into an export. It has one of the two networks, which must outlive it.
struct ExportedPlayer {
  [[nodiscard]] BitboardRules rules() const {
    return values != nullptr ? *values->rules.bitboards() : BitboardRules(moves->rules);
  }

  const Network* moves = nullptr;
  const ValueNetwork* values = nullptr;
  /// Whether source code gets the whole rules, the search and the levels. A value network needs
  /// them.
  bool searches = values != nullptr;
};

}  // namespace noughts
