// Trains, grades, plays and exports through the installed library.

#include <iostream>
#include <noughts/noughts.hpp>

namespace {

void learn_tic_tac_toe() {
  const noughts::Games games = noughts::random_games(20000, {{"keep", "all"}, {"seed", "1"}});
  const noughts::Player player = noughts::train(games, {{"recipe", "retrograde"}, {"seed", "1"}});
  std::cout << noughts::grade(player).text();
  games.write("games.csv");
  player.export_to("player.json");
  player.export_to("player.h");
}

void grade_a_function() {
  const auto first_free_cell = [](const std::vector<std::int8_t>& boards, std::size_t count) {
    std::vector<double> moves(count);
    for (std::size_t i = 0; i < count; ++i) {
      std::size_t cell = 0;
      while (boards[9 * i + cell] != 0) ++cell;
      moves[i] = static_cast<double>(cell);
    }
    return moves;
  };
  std::cout << "\nThe first free cell keeps the result in "
            << noughts::grade(first_free_cell).number("keeps_result") << " positions.\n\n";
}

void play_othello() {
  noughts::Player black("bundled@level=3", {{"rules", "othello"}, {"seed", "1"}});
  noughts::Player white = black.with({{"level", "1"}, {"seed", "1"}});
  noughts::Game game("othello");
  while (game.result() == noughts::Result::kGoesOn)
    game.play((game.side() == 1 ? black : white).move(game).value());
  std::cout << game.drawing()
            << (game.result() == noughts::Result::kFirstWins ? "Level 3 wins.\n" : "An upset.\n");
}

}  // namespace

int main() {
  try {
    learn_tic_tac_toe();
    grade_a_function();
    play_othello();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
