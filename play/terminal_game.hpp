#pragma once

#include "cli/console.hpp"
#include "play/play_options.hpp"

namespace noughts {

/// Plays games against the person at standard input, until they quit or the input ends.
void play_in_terminal(Player& opponent, const std::string& introduction, const PlayOptions& options,
                      std::uint64_t seed, Console& console);

}  // namespace noughts
