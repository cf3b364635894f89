// Kaggle's episodes, and the stream of JSON values beneath them.

#include "tests/fuzz/games_file.hpp"

void noughts::fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes) {
  read_games_file(".json", rules, has(flags, 2), bytes);
}
