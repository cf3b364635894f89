#include "support/random.hpp"

#include <cmath>
#include <numbers>
#include <random>

namespace noughts {

double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::uint64_t draw_seed() { return std::random_device()(); }

}  // namespace noughts
