/* A pawn steps one row forward, straight or slanting, and captures only on the slant. */
#define GAME_TITLE "Breakthrough"
#define GAME_GOAL "Be the first to bring a pawn to the far row."
#define GAME_ROWS 8
#define GAME_COLUMNS 8

typedef struct {
  signed char cells[64];
  int side, result;
  int pawns[3];
} Game;

void game_start(Game* game) {
  for (int i = 0; i < 16; i++) {
    game->cells[63 - i] = 1;
    game->cells[i] = 2;
  }
  game->pawns[1] = game->pawns[2] = 16;
}

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int from = 0; from < 64; from++) {
    if (game->cells[from] != game->side) continue;
    int ahead = from + (game->side == 1 ? -8 : 8);
    if (game->cells[ahead] == 0) moves[count++] = GAME_STEP(from, ahead);
    if (from % 8 > 0 && game->cells[ahead - 1] != game->side)
      moves[count++] = GAME_STEP(from, ahead - 1);
    if (from % 8 < 7 && game->cells[ahead + 1] != game->side)
      moves[count++] = GAME_STEP(from, ahead + 1);
  }
  return count;
}

void game_play(Game* game, int move) {
  int to = GAME_TO(move), other = 3 - game->side;
  if (game->cells[to] == other) game->pawns[other]--;
  game->cells[GAME_FROM(move)] = 0;
  game->cells[to] = (signed char)game->side;
  if (to < 8 || to >= 56 || game->pawns[other] == 0) game->result = game->side;
  game->side = other;
}
