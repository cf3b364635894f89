/* A disc falls to the lowest free cell of its column. A move is the cell where it lands. */
#define GAME_TITLE "Connect Four"
#define GAME_GOAL "Get four in a row."
#define GAME_ROWS 6
#define GAME_COLUMNS 7

typedef struct {
  signed char cells[GAME_ROWS * GAME_COLUMNS];
  signed char heights[GAME_COLUMNS];
  int side, result, discs;
} Game;

void game_start(Game* game) { game->discs = 0; }

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int column = 0; column < GAME_COLUMNS; column++) {
    int row = GAME_ROWS - 1 - game->heights[column];
    if (row >= 0) moves[count++] = row * GAME_COLUMNS + column;
  }
  return count;
}

/* How many of the mover's discs lie next to `cell` in one direction. */
static int discs_beyond(const Game* game, int cell, int down, int right) {
  int row = cell / GAME_COLUMNS + down, column = cell % GAME_COLUMNS + right, count = 0;
  for (; row >= 0 && row < GAME_ROWS && column >= 0 && column < GAME_COLUMNS;
       row += down, column += right) {
    if (game->cells[row * GAME_COLUMNS + column] != game->side) break;
    count++;
  }
  return count;
}

static int makes_four(const Game* game, int cell, int down, int right) {
  return discs_beyond(game, cell, down, right) + discs_beyond(game, cell, -down, -right) >= 3;
}

void game_play(Game* game, int move) {
  game->cells[move] = (signed char)game->side;
  game->heights[move % GAME_COLUMNS]++;
  game->discs++;
  if (makes_four(game, move, 0, 1) || makes_four(game, move, 1, 0) ||
      makes_four(game, move, 1, 1) || makes_four(game, move, 1, -1))
    game->result = game->side;
  else if (game->discs == GAME_CELLS)
    game->result = 3;
  game->side = 3 - game->side;
}
