#include "datagen/random_game.hpp"

namespace noughts {

GameRecord random_game(const Rules& rules, std::uint64_t seed, std::uint64_t index) {
  // Each move is the next digit of a 64-bit fraction. A fraction serves until its digits have
  // 2^32 combinations, which keeps the bias below 2^-26. Tic-tac-toe needs only one.
  Random random(seed, index);
  std::uint64_t fraction = random.bits();
  std::uint64_t combinations = 1;
  Game game(rules);
  while (!game.outcome()) {
    if (combinations >= bit(32)) {
      fraction = random.bits();
      combinations = 1;
    }
    const MoveSet moves = open_moves(rules, game.position());
    combinations *= size_of(moves);
    game.play(nth_member(moves, take_digit(fraction, size_of(moves))));
  }
  return game.record();
}

}  // namespace noughts
