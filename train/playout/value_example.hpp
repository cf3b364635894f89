#pragma once

#include <vector>

#include "model/window_rows.hpp"

namespace noughts {

/// A position as a value network sees it, and what it should be worth to the side to move, from -1
/// to 1. From here on, training needs to know nothing of the game.
struct ValueExample {
  std::vector<PickedRow> rows;
  float target = 0;

  bool operator==(const ValueExample&) const = default;
};

}  // namespace noughts
