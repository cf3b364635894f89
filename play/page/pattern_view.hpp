#pragma once

#include "model/value_network.hpp"
#include "support/json.hpp"

namespace noughts {

/// What a value network makes of the move from `before` to `after`, where the game goes on: the
/// `value` for the side that moved, and the few `windows` whose new contents changed it most. A
/// window's `change` is what the value would lose if that window alone still held its old contents.
[[nodiscard]] Json pattern_view(const ValueNetwork& network, const Turn& before, const Turn& after);

}  // namespace noughts
