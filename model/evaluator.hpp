#pragma once

#include "game/position.hpp"

namespace noughts {

/// All that a search knows of how positions are judged.
template <typename AnyPosition>
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  /// How good a position is for the side to move, whose game goes on. 256 is a clear edge.
  [[nodiscard]] virtual int score(const AnyPosition& position) = 0;
};

}  // namespace noughts
