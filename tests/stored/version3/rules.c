#define GAME_TITLE "Chase"
#define GAME_ROWS 4
#define GAME_COLUMNS 3
#define GAME_PIECES "dh"
#define GAME_CELL_NAMES "1 2 3 4 5 6 7 8 9 - 10 -"
#define GAME_FEATURES 1
#include <stdlib.h>
typedef struct { char result; signed char cells[12]; unsigned long long side; } Game;
void game_start(Game* g) { g->cells[0] = g->cells[2] = 1; g->cells[10] = 2; g->side = 2; }
int game_moves(const Game* g, int* moves) {
  int count = 0;
  for (int from = 11; from >= 0; from--)
    for (int to = 0; to < 12 && g->cells[from] == (int)g->side; to++) {
      int down = to / 3 - from / 3, far = abs(down) + abs(to % 3 - from % 3);
      if (far == 1 && !g->cells[to] && to != 9 && to != 11 && (down >= 0 || g->side == 2))
        moves[count++] = GAME_STEP(from, to);
    }
  return count;
}
void game_play(Game* g, int move) {
  int moves[16], mover = g->side;
  g->cells[GAME_TO(move)] = mover;
  g->cells[GAME_FROM(move)] = 0;
  g->side = 3 - mover;
  if ((mover == 2 && GAME_TO(move) < 3) || !game_moves(g, moves)) g->result = mover;
}
void game_features(const Game* g, unsigned char* bits) {
  for (int cell = 0; cell < 12; cell++) bits[cell] = g->cells[cell] == (int)g->side;
}
