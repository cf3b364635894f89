#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "game/rules.hpp"
#include "support/error.hpp"

namespace noughts {

/// Each fuzzer defines this. It may throw Error; anything else, or a failed hold(), is a finding.
void fuzz(const Rules& rules, std::uint8_t flags, std::string_view bytes);

inline void hold(bool fact) {
  if (!fact) std::abort();
}

}  // namespace noughts

/// The first byte picks the rules and the flags; '@' gives tic-tac-toe and none.
// NOLINTNEXTLINE(misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using noughts::Rules;
  static const std::array<Rules, 4> games{Rules(), Rules(6, 7, 4, true), Rules(2, 2, 2, false),
                                          Rules(8, 8, 5, false)};
  if (size == 0) return 0;
  try {
    noughts::fuzz(games[data[0] % 4], data[0] >> 2,
                  {reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const noughts::Error&) {
    // A refusal is a right answer to bad input.
  }
  return 0;
}
