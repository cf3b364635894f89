/* A turn is two moves by one side: an amazon moves like a queen, then shoots an arrow the same way.
 */
#define GAME_TITLE "Amazons"
#define GAME_GOAL "Be the last who can move."
#define GAME_ROWS 6
#define GAME_COLUMNS 6
#define GAME_PIECES "xoXO#" /* a capital is the amazon that must shoot; # is an arrow */

typedef struct {
  signed char cells[36];
  int side, result;
  int shooter; /* its cell, or -1 */
} Game;

void game_start(Game* game) {
  game->cells[31] = game->cells[34] = game->cells[24] = game->cells[29] = 1;
  game->cells[1] = game->cells[4] = game->cells[6] = game->cells[11] = 2;
  game->shooter = -1;
}

static int reach(const Game* game, int from, int* cells) {
  int count = 0;
  for (int way = 0; way < 9; way++) {
    int down = way / 3 - 1, right = way % 3 - 1;
    for (int row = from / 6 + down, column = from % 6 + right;
         row >= 0 && row < 6 && column >= 0 && column < 6 && game->cells[row * 6 + column] == 0;
         row += down, column += right)
      cells[count++] = row * 6 + column;
  }
  return count;
}

int game_moves(const Game* game, int* moves) {
  if (game->shooter >= 0) return reach(game, game->shooter, moves);
  int count = 0;
  for (int from = 0; from < 36; from++) {
    if (game->cells[from] != game->side) continue;
    for (int end = count + reach(game, from, moves + count); count < end; count++)
      moves[count] = GAME_STEP(from, moves[count]);
  }
  return count;
}

void game_play(Game* game, int move) {
  if (game->shooter < 0) {
    game->cells[GAME_FROM(move)] = 0;
    game->shooter = GAME_TO(move);
    game->cells[game->shooter] = (signed char)(game->side + 2);
    return;
  }
  game->cells[move] = 5;
  game->cells[game->shooter] = (signed char)game->side;
  game->shooter = -1;
  game->side = 3 - game->side;
  int free_cells[20];
  for (int from = 0; from < 36; from++)
    if (game->cells[from] == game->side && reach(game, from, free_cells) > 0) return;
  game->result = 3 - game->side;
}
