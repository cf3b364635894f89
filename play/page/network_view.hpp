#pragma once

#include "model/network.hpp"
#include "support/json.hpp"

namespace noughts {

/// One position's way through a network: the board, how it is turned, its encoding, each layer, and
/// the mask.
[[nodiscard]] Json network_view(const Network& network, Position position);

}  // namespace noughts
