#pragma once

#include <string>

#include "grade/ladder.hpp"
#include "support/json.hpp"

namespace noughts {

[[nodiscard]] std::string ladder_text(const std::string& player, const Ladder& ladder);

/// A bound that the matches did not find is null.
[[nodiscard]] Json ladder_json(const Ladder& ladder);

}  // namespace noughts
