#pragma once

#include <vector>

#include "game/file/rules_file.hpp"

namespace noughts {

/// The windows through which a new network sees the board of a rules file.
struct WindowChoice {
  /// The cells of each.
  std::vector<std::vector<int>> windows;
  /// Whether they show each cell's neighbours together, and not only along lines.
  bool has_groups = false;
};

/// Every network gets the single cells. If random games end as soon as there is a line of one
/// piece, it gets all lines of that length, and those that a button would make by moving the
/// pieces. Otherwise it gets short runs, and groups of four cells that touch, both as the look of
/// the board suggests. The more pieces there are, the smaller these are.
[[nodiscard]] WindowChoice choose_windows(const RulesFile& rules);

}  // namespace noughts
