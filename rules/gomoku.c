/* Free-style gomoku: a line of five or more wins, and no move is forbidden. */
#define GAME_TITLE "Gomoku"
#define GAME_GOAL "Get five in a row: across, down or diagonally."
#define GAME_ROWS 15
#define GAME_COLUMNS 15
#define GAME_LOOK "points"

/* Players count the rows from the bottom. ROW(8) stands for "a8 b8 c8 ... o8 ". */
/* clang-format off */
#define ROW(n) "a" #n " b" #n " c" #n " d" #n " e" #n " f" #n " g" #n " h" #n \
              " i" #n " j" #n " k" #n " l" #n " m" #n " n" #n " o" #n " "
#define GAME_CELL_NAMES ROW(15) ROW(14) ROW(13) ROW(12) ROW(11) ROW(10) ROW(9) ROW(8) \
                        ROW(7) ROW(6) ROW(5) ROW(4) ROW(3) ROW(2) ROW(1)
/* clang-format on */

enum { SIZE = 15, LINE = 5, DRAW = 3 };

typedef struct {
  signed char cells[SIZE * SIZE];
  int side, result;
  int stones;
} Game;

void game_start(Game* game) { (void)game; }

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int cell = 0; cell < GAME_CELLS; cell++)
    if (game->cells[cell] == 0) moves[count++] = cell;
  return count;
}

static int is_on_board(int row, int column) {
  return row >= 0 && row < SIZE && column >= 0 && column < SIZE;
}

/* How many of the mover's stones follow `cell` in one direction. */
static int run_from(const Game* game, int cell, int down, int right) {
  int length = 0;
  for (int row = cell / SIZE + down, column = cell % SIZE + right;
       is_on_board(row, column) && game->cells[row * SIZE + column] == game->side;
       row += down, column += right)
    length++;
  return length;
}

static int makes_line(const Game* game, int cell, int down, int right) {
  return run_from(game, cell, -down, -right) + 1 + run_from(game, cell, down, right) >= LINE;
}

void game_play(Game* game, int move) {
  game->cells[move] = (signed char)game->side;
  game->stones++;
  if (makes_line(game, move, 0, 1) || makes_line(game, move, 1, 0) ||
      makes_line(game, move, 1, 1) || makes_line(game, move, 1, -1))
    game->result = game->side;
  else if (game->stones == GAME_CELLS)
    game->result = DRAW;
  game->side = 3 - game->side;
}
