#pragma once

#include "train/labels/labeller.hpp"

namespace noughts {

/// Labels games as `retrograde` does, but for somebody else's network, which knows nothing of
/// symmetry: each position comes in all its orientations.
[[nodiscard]] inline Labeller backup_labeller(const Rules& rules) {
  Settings settings{kRetrograde};
  settings.symmetry = Symmetry::kAugment;
  return {rules.k_in_a_row("backing labels up"), settings};
}

}  // namespace noughts
