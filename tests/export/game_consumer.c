/* Calls the noughts_game functions of the exported header that -include names. Each line of its
 * input is the moves of a game, as names or as numbers after #. For each it prints what it knows of
 * the position, as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int move_called(const noughts_game* game, const char* word) {
  int moves[NOUGHTS_MOST_MOVES];
  char name[32];
  if (word[0] == '#') return (int)strtol(word + 1, NULL, 10);
  for (int i = noughts_game_moves(game, moves) - 1; i >= 0; --i) {
    noughts_move_name(moves[i], name);
    if (strcmp(name, word) == 0) return moves[i];
  }
  return -1;
}

static void describe(const noughts_game* game) {
  int moves[NOUGHTS_MOST_MOVES];
  const int count = noughts_game_moves(game, moves);
  const int best = noughts_game_search(game, 1);
  char name[32];
  noughts_move_name(best, name);
  printf("{\"side\":%d,\"result\":%d,\"name\":\"%s\",\"cells\":[", game->side, game->result, name);
  for (int i = 0; i < NOUGHTS_CELLS; ++i) printf("%s%d", i > 0 ? "," : "", game->cells[i]);
  printf("],\"moves\":[");
  for (int i = 0; i < count; ++i) printf("%s%d", i > 0 ? "," : "", moves[i]);
  printf("],\"best\":[%d,%d,%d],", best, noughts_game_search(game, 2),
         noughts_game_search(game, 3));
  printf("\"thought\":%d,\"level\":%d}\n", noughts_game_think(game, 2000),
         noughts_game_skill_move(game, 15, 12345));
}

int main(void) {
  static char line[1 << 15];
  while (fgets(line, sizeof line, stdin) != NULL) {
    noughts_game game;
    noughts_game_start(&game);
    for (const char* word = strtok(line, " \n"); word != NULL; word = strtok(NULL, " \n")) {
      if (noughts_game_play(&game, -1) != -1 || noughts_game_play(&game, NOUGHTS_MOVES) != -1)
        return 1;
      if (noughts_game_play(&game, move_called(&game, word)) != 0) return 1;
    }
    describe(&game);
  }
  return 0;
}
