/* A game for noughts. Change anything, and then check it with: noughts rules FILE.c */
#define GAME_TITLE "Tic-tac-toe"
#define GAME_GOAL "Get three in a row."
#define GAME_ROWS 3
#define GAME_COLUMNS 3
#define LINE 3

/* All that a position is. Add what your rules need, but no pointers. */
typedef struct {
  signed char cells[GAME_ROWS * GAME_COLUMNS]; /* row by row: 0 empty, 1 is x, 2 is o */
  int side;                                    /* who moves next: 1 or 2 */
  int result; /* 0 while it goes on, 1 or 2 for the winner, 3 for a draw */
  int marks;
} Game;

/* Sets up the board. It gets all zeros, and side 1. */
void game_start(Game* game) { game->marks = 0; }

/* Lists the legal moves and returns how many there are. Here a move is a cell's number. A piece
 * that moves is GAME_STEP(from, to). */
int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int cell = 0; cell < GAME_CELLS; cell++)
    if (game->cells[cell] == 0) moves[count++] = cell;
  return count;
}

/* How many of the mover's marks lie next to `cell` in one direction. */
static int marks_beyond(const Game* game, int cell, int down, int right) {
  int row = cell / GAME_COLUMNS + down, column = cell % GAME_COLUMNS + right;
  if (row < 0 || row >= GAME_ROWS || column < 0 || column >= GAME_COLUMNS) return 0;
  int next = row * GAME_COLUMNS + column;
  return game->cells[next] == game->side ? 1 + marks_beyond(game, next, down, right) : 0;
}

static int makes_line(const Game* game, int cell, int down, int right) {
  return marks_beyond(game, cell, down, right) + 1 + marks_beyond(game, cell, -down, -right) >=
         LINE;
}

/* Makes a legal move. It sets the result if the game is over, and who moves next. */
void game_play(Game* game, int move) {
  game->cells[move] = (signed char)game->side;
  game->marks++;
  if (makes_line(game, move, 0, 1) || makes_line(game, move, 1, 0) ||
      makes_line(game, move, 1, 1) || makes_line(game, move, 1, -1))
    game->result = game->side;
  else if (game->marks == GAME_CELLS)
    game->result = 3;
  game->side = 3 - game->side;
}
