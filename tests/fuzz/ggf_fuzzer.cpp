// GGF files.

#include "tests/fuzz/games_file.hpp"

void noughts::fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes) {
  read_games_file(".ggf", rules, has(flags, 2), bytes);
}
