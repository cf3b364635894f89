/* A disc flips each straight run of the other side's discs that it encloses. A side with no such
 * move misses its turn, which is the same side moving again. */
#define GAME_TITLE "Othello"
#define GAME_GOAL "Have more discs when neither side can move."
#define GAME_ROWS 8
#define GAME_COLUMNS 8

typedef struct {
  signed char cells[GAME_ROWS * GAME_COLUMNS];
  int side, result;
} Game;

void game_start(Game* game) {
  int middle = GAME_ROWS / 2 * GAME_COLUMNS + GAME_COLUMNS / 2;
  game->cells[middle - 1] = game->cells[middle - GAME_COLUMNS] = 1;
  game->cells[middle] = game->cells[middle - GAME_COLUMNS - 1] = 2;
}

/* How many discs the mover would flip from `cell` in one of the nine ways, of which 4 is none. */
static int enclosed(const Game* game, int cell, int way) {
  int down = way / 3 - 1, right = way % 3 - 1, count = 0;
  for (int row = cell / GAME_COLUMNS + down, column = cell % GAME_COLUMNS + right;
       row >= 0 && row < GAME_ROWS && column >= 0 && column < GAME_COLUMNS;
       row += down, column += right, count++) {
    signed char owner = game->cells[row * GAME_COLUMNS + column];
    if (owner != 3 - game->side) return owner == game->side ? count : 0;
  }
  return 0;
}

static int is_legal(const Game* game, int cell) {
  for (int way = 0; way < 9 && game->cells[cell] == 0; way++)
    if (enclosed(game, cell, way) > 0) return 1;
  return 0;
}

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int cell = 0; cell < GAME_CELLS; cell++)
    if (is_legal(game, cell)) moves[count++] = cell;
  return count;
}

void game_play(Game* game, int move) {
  for (int way = 0; way < 9; way++) {
    int step = (way / 3 - 1) * GAME_COLUMNS + way % 3 - 1;
    for (int count = enclosed(game, move, way); count > 0; count--)
      game->cells[move + count * step] = (signed char)game->side;
  }
  game->cells[move] = (signed char)game->side;

  for (int tries = 0; tries < 2; tries++) {
    game->side = 3 - game->side;
    for (int cell = 0; cell < GAME_CELLS; cell++)
      if (is_legal(game, cell)) return;
  }
  int lead = 0;
  for (int cell = 0; cell < GAME_CELLS; cell++)
    lead += (game->cells[cell] == 1) - (game->cells[cell] == 2);
  game->result = lead > 0 ? 1 : lead < 0 ? 2 : 3;
}
