#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace noughts {

/// Scrambles all 64 bits, one to one (the finaliser of SplitMix64).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

/// Reads `fraction` as a number in [0, 1) and multiplies it by `base`. Returns the whole part and
/// leaves the rest in `fraction`, so one draw yields several digits, each in a base of its own.
[[nodiscard]] constexpr std::uint64_t take_digit(std::uint64_t& fraction, std::uint64_t base) {
  const auto product = static_cast<__uint128_t>(fraction) * base;
  fraction = static_cast<std::uint64_t>(product);
  return static_cast<std::uint64_t>(product >> 64);
}

/// SplitMix64. Unlike <random>'s distributions, its results are the same on every platform, and
/// any of a seed's streams starts at once, which is what lets game i depend on the seed and i
/// alone.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + kStride) + stream)) {}

  constexpr std::uint64_t bits() { return scramble(state_ += kStride); }

  /// In [0, bound), with a bias below bound / 2^64.
  constexpr std::uint64_t below(std::uint64_t bound) {
    std::uint64_t fraction = bits();
    return take_digit(fraction, bound);
  }

  /// In [0, 1).
  constexpr double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  constexpr bool chance(double probability) { return uniform() < probability; }
  /// Mean 0, deviation 1.
  double normal();

  template <typename T>
  void shuffle(std::span<T> items) {
    Random local = *this;  // Which can stay in a register.
    std::size_t left = items.size();
    for (; left > 1024; --left) std::swap(items[left - 1], items[local.below(left)]);
    while (left > 4) {  // Four such digits have at most 2^40 combinations, so one draw serves.
      std::uint64_t fraction = local.bits();
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i, --left)
        std::swap(items[left - 1], items[take_digit(fraction, left)]);
    }
    *this = local;
    for (; left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  static constexpr std::uint64_t kStride = 0x9e3779b97f4a7c15;
  std::uint64_t state_;
};

/// A seed from the system, short enough to type.
[[nodiscard]] std::uint64_t draw_seed();

}  // namespace noughts
