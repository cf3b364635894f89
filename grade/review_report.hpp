#pragma once

#include <string>

#include "grade/review.hpp"
#include "support/chart.hpp"
#include "support/json.hpp"

namespace noughts {

// Moves that are numbers count from `first_cell`.

/// An object for each move.
[[nodiscard]] Json review_json(const Review& review, int first_cell);
[[nodiscard]] std::string review_text(const Review& review, int first_cell);
/// The course of the game, for the first side.
[[nodiscard]] Chart review_chart(const Review& review);

}  // namespace noughts
