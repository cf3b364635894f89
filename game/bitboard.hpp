#pragma once

#include <bit>
#include <cstdint>

namespace noughts {

/// A set of cells. Bit i is cell i, counted row by row from the top, with no spare column:
///
///     0 | 1 | 2
///     3 | 4 | 5
///     6 | 7 | 8
using Bitboard = std::uint64_t;
/// A cell; with gravity a column; in a rules file also a step between two cells, or a button.
using Move = int;
/// A set of moves: bit i is move i.
using MoveSet = std::uint64_t;

inline constexpr int kMaxCells = 64;

[[nodiscard]] constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }
[[nodiscard]] constexpr bool has(std::uint64_t set, int index) { return (set >> index & 1) != 0; }
[[nodiscard]] constexpr int size_of(std::uint64_t set) { return std::popcount(set); }
[[nodiscard]] constexpr int lowest(std::uint64_t set) { return std::countr_zero(set); }
/// The member that has `rank` members below it.
[[nodiscard]] constexpr int nth_member(std::uint64_t set, std::uint64_t rank) {
  for (; rank > 0; --rank) set &= set - 1;
  return lowest(set);
}

/// `for (int cell : Members(set))` visits a set's members, lowest first.
class Members {
 public:
  explicit constexpr Members(std::uint64_t set) : rest_(set) {}
  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Members&) const = default;

  [[nodiscard]] constexpr std::size_t size() const { return size_of(rest_); }
  [[nodiscard]] constexpr bool empty() const { return rest_ == 0; }
  constexpr int operator[](std::size_t rank) const { return nth_member(rest_, rank); }
  friend constexpr bool contains(Members set, int index) {
    return index >= 0 && index < kMaxCells && has(set.rest_, index);
  }

 private:
  std::uint64_t rest_;
};

}  // namespace noughts
