/* The last mover can lose. */
#define GAME_TITLE "Squava"
#define GAME_GOAL "Four in a row wins, but three in a row loses."
#define GAME_ROWS 5
#define GAME_COLUMNS 5

typedef struct {
  signed char cells[25];
  int side, result, marks;
} Game;

void game_start(Game* game) { (void)game; }

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int cell = 0; cell < 25; cell++)
    if (game->cells[cell] == 0) moves[count++] = cell;
  return count;
}

static int run(const Game* game, int cell, int down, int right) {
  int row = cell / 5 + down, column = cell % 5 + right, length = 0;
  for (; row >= 0 && row < 5 && column >= 0 && column < 5; row += down, column += right, length++)
    if (game->cells[row * 5 + column] != game->side) break;
  return length;
}

void game_play(Game* game, int move) {
  static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  int longest = 0;
  for (int i = 0; i < 4; i++) {
    int length =
        1 + run(game, move, ways[i][0], ways[i][1]) + run(game, move, -ways[i][0], -ways[i][1]);
    if (length > longest) longest = length;
  }
  game->cells[move] = (signed char)game->side;
  game->marks++;
  game->result = longest >= 4        ? game->side
                 : longest == 3      ? 3 - game->side
                 : game->marks == 25 ? 3
                                     : 0;
  game->side = 3 - game->side;
}
