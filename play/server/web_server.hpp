#pragma once

#include "cli/console.hpp"
#include "play/play_options.hpp"

namespace noughts {

/// Serves the page on the loopback address, until the program is interrupted.
void serve_page(std::unique_ptr<Player> opponent, const PlayOptions& options, std::uint64_t seed,
                Console& console);

}  // namespace noughts
