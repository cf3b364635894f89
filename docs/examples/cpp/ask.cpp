// Asks any player for a move, through the installed library: ask models/perfect.json xx..o....
#include <iostream>
#include <noughts/noughts.hpp>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: ask PLAYER BOARD\n";
    return 2;
  }
  try {
    noughts::Bot bot(argv[1]);
    const std::optional<int> cell = bot.move(argv[2]);
    std::cout << (cell ? "move " + std::to_string(*cell) : "the game is over") << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
