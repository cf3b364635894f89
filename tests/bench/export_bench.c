/* Thinks with the exported header that -include names, and prints its nodes a second and the most
 * stack that a level took. Its arguments are the count of nodes for each position, and the first
 * moves that lead to those. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STACK = 1 << 20, PAINT = 0x5a };

/* Paints the stack below the caller, or returns how much of that paint is gone. */
__attribute__((noinline)) static int stack_used(int paint) {
  volatile unsigned char stack[STACK];
  int untouched = 0;
  for (int i = 0; i < STACK && paint; ++i) stack[i] = PAINT;
  while (untouched < STACK && stack[untouched] == PAINT) ++untouched;
  return STACK - untouched;
}

__attribute__((noinline)) static void play_a_game(void) {
  static noughts_game game;
  noughts_game_start(&game);
  while (game.result == 0) noughts_game_play(&game, noughts_game_level_move(&game, 5, 0));
}

int main(int count, char** arguments) {
  const long nodes = count > 1 ? strtol(arguments[1], NULL, 10) : 0;
  const clock_t start = clock();
  for (int i = 2; i < count; ++i) {
    noughts_game game;
    noughts_game_start(&game);
    noughts_game_play(&game, (int)strtol(arguments[i], NULL, 10));
    if (noughts_game_think(&game, nodes) < 0) return 1;
  }
  printf("%.0f ", (double)nodes * (count - 2) * CLOCKS_PER_SEC / (double)(clock() - start));
  if (count > 2) return 0;
  stack_used(1);
  play_a_game();
  printf("%d\n", stack_used(0));
  return 0;
}
