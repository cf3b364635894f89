#pragma once

#include "game/bitboard_rules.hpp"
#include "support/json.hpp"

namespace noughts {

[[nodiscard]] Json rules_json(const BitboardRules& rules);
[[nodiscard]] BitboardRules rules_from_json(const Json& object);

}  // namespace noughts
