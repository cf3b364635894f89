#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "game/rules.hpp"
#include "support/error.hpp"

namespace noughts {

/// Each fuzzer defines this. It may throw Error; anything else, or a failed hold(), is a finding.
void fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes);

inline void hold(bool fact) {
  if (!fact) std::abort();
}

}  // namespace noughts

/// The first byte picks the rules and the flags; '@' gives tic-tac-toe and none, and a byte of 0
/// gives Othello.
// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer includes this once.
bool is_accepted(const std::uint8_t* data, std::size_t size) {
  using noughts::BitboardRules;
  static const std::array<BitboardRules, 8> games{BitboardRules::parse("othello"),
                                                  BitboardRules::parse("othello4"),
                                                  BitboardRules::parse("othello6"),
                                                  BitboardRules::parse("othello"),
                                                  BitboardRules(),
                                                  BitboardRules::parse("connect4"),
                                                  BitboardRules::parse("2x2k2"),
                                                  BitboardRules::parse("8x8k5")};
  if (size == 0) return false;
  try {
    noughts::fuzz(games[data[0] % 4 + (data[0] & 64) / 16], data[0] >> 2,
                  {reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const noughts::Error&) {
    return false;  // A refusal is a right answer to bad input.
  }
  return true;
}

// NOLINTNEXTLINE(misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  is_accepted(data, size);
  return 0;
}
