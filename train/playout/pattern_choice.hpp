#pragma once

#include <vector>

#include "game/file/file_symmetry.hpp"
#include "model/value_network.hpp"

namespace noughts {

/// What a new network for `rules` reads, with `width` units in its first layer. It follows from the
/// board, the pieces, the symmetries, and what comes up in some random games.
[[nodiscard]] FilePatterns choose_patterns(const RulesFile& rules,
                                           const std::vector<FileSymmetry>& symmetries, int width);

/// `network`, which was trained on earlier rules, with empty rows for any features that are new.
[[nodiscard]] ValueNetwork with_all_features(const ValueNetwork& network);

}  // namespace noughts
