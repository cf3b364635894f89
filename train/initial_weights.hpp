#pragma once

#include "train/settings.hpp"

namespace noughts {

/// Replaces every weight of `network`.
void draw_weights(Network& network, Init init, Random& random);

}  // namespace noughts
