#pragma once

#include <unordered_map>

#include "game/position.hpp"

namespace noughts {

/// The legal moves that somebody has listed for each of some boards.
using MoveTable = std::unordered_map<Turn, MoveSet>;

}  // namespace noughts
