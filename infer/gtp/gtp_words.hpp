#pragma once

#include <string>
#include <string_view>

#include "game/bitboard_rules.hpp"
#include "game/rules.hpp"
#include "support/error.hpp"

// The Go Text Protocol, as Othello programs speak it. A command is a line, such as "play black f5".
// Its answer starts with "=", or with "?" for an error, and ends with an empty line. Passes need
// not be sent, since each move names its side.

namespace noughts {

inline constexpr Names<Side, 2> kGtpColours{{"black", "white"}};

/// Both ends drop all control characters but the tab.
[[nodiscard]] inline std::string without_controls(std::string line) {
  std::erase_if(line, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 127; });
  return line;
}

[[nodiscard]] inline BitboardRules usual_gtp_rules() { return BitboardRules::parse("othello"); }

inline void require_gtp_rules(const Rules& rules) {
  if (rules.file() != nullptr || !rules.bitboards()->notation().black_and_white)
    fail("GTP is for Othello, not for {}. Other games have cmd: players and 'noughts infer'.",
         rules.name());
}

}  // namespace noughts
