#pragma once

#include <vector>

#include "game/file/rules_file.hpp"

namespace noughts {

/// A way to rotate or mirror the board of a rules file that leaves its game the same.
struct FileSymmetry {
  /// Where each cell goes, and each button.
  std::vector<int> cells;
  std::vector<int> buttons;
  /// Whether the sides change places too, so that the other one starts.
  bool swaps_sides = false;
  /// Whether each cell's features go with it.
  bool keeps_features = true;

  [[nodiscard]] Move image_of(const RulesDefinition& rules, Move move) const;
};

/// Those that hold when random games are played again in each orientation. The first is the
/// identity. An orientation can come twice: as it is, and with the sides swapped.
[[nodiscard]] std::vector<FileSymmetry> find_symmetries(const RulesFile& rules);

/// How many orientations are among them.
[[nodiscard]] int count_orientations(const std::vector<FileSymmetry>& symmetries);

}  // namespace noughts
