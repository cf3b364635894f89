#pragma once

#include "train/labels/labeller.hpp"

namespace noughts {

/// The labels that can be written out.
inline constexpr Names<Labels, 2> kWrittenLabelsNames{{"winner", "backup"}};

/// Labels games as `retrograde` does, but for somebody else's network, which knows nothing of
/// symmetry: each position comes in all its orientations.
[[nodiscard]] inline Labeller backup_labeller(const Rules& rules) {
  Settings settings{kRetrograde};
  settings.symmetry = Symmetry::kAugment;
  return {rules.k_in_a_row("backing labels up"), settings};
}

}  // namespace noughts
