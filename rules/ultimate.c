/* Nine small boards of tic-tac-toe make a large one. Where you play within a small board is the
 * board in which your opponent must play next. If that one is won or full, the choice is free. */
#define GAME_TITLE "Ultimate tic-tac-toe"
#define GAME_GOAL "Win three small boards in a row. Your cell chooses your opponent's board."
#define GAME_ROWS 9
#define GAME_COLUMNS 9
/* A small board that is over is filled with X, O or, for a draw, #. */
#define GAME_PIECES "xoXO#"
#define GAME_LOOK "crosses"
#define GAME_BLOCKS 3

enum { DRAW = 3, ANY_BOARD = -1 };

typedef struct {
  signed char cells[81];
  signed char results[9]; /* of the small boards, with the same numbers as `result` */
  int side, result;
  int board; /* where the next move must go */
} Game;

/* The boards count from 0 to 8, row by row, and so do the places within one. */
static int cell_at(int board, int place) {
  return board / 3 * 27 + board % 3 * 3 + place / 3 * 9 + place % 3;
}

void game_start(Game* game) { game->board = ANY_BOARD; }

static int add_moves(const Game* game, int board, int* moves, int count) {
  for (int place = 0; place < 9; place++)
    if (game->cells[cell_at(board, place)] == 0) moves[count++] = cell_at(board, place);
  return count;
}

int game_moves(const Game* game, int* moves) {
  if (game->board != ANY_BOARD) return add_moves(game, game->board, moves, 0);
  int count = 0;
  for (int board = 0; board < 9; board++) count = add_moves(game, board, moves, count);
  return count;
}

/* Of any board of 3 x 3, small or large, on which `side` has just moved. */
static int result_of(const signed char nine[9], int side) {
  static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                  {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  for (int i = 0; i < 8; i++)
    if (nine[lines[i][0]] == side && nine[lines[i][1]] == side && nine[lines[i][2]] == side)
      return side;
  for (int place = 0; place < 9; place++)
    if (nine[place] == 0) return 0;
  return DRAW;
}

void game_play(Game* game, int move) {
  int row = move / 9, column = move % 9;
  int board = row / 3 * 3 + column / 3, next_board = row % 3 * 3 + column % 3;
  game->cells[move] = (signed char)game->side;

  signed char small[9];
  for (int place = 0; place < 9; place++) small[place] = game->cells[cell_at(board, place)];
  int result = result_of(small, game->side);
  if (result != 0) {
    for (int place = 0; place < 9; place++)
      game->cells[cell_at(board, place)] = (signed char)(2 + result);
    game->results[board] = (signed char)result;
    game->result = result_of(game->results, game->side);
  }
  game->board = game->results[next_board] == 0 ? next_board : ANY_BOARD;
  game->side = 3 - game->side;
}
