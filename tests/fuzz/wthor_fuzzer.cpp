// WTHOR files, which are known by their names.

#include "tests/fuzz/games_file.hpp"

void noughts::fuzz(const BitboardRules& /*rules*/, std::uint8_t flags, std::string_view bytes) {
  const RowCounts games = read_games_file(".wtb", Othello(), has(flags, 2), bytes);
  hold(has(flags, 2) || bytes.starts_with('\x1f') ||
       bytes.size() == 16 + 68 * (games.data + games.unfinished));
}
