/* A turn is two moves by one side: place a marble, then press a button to turn a quarter of the
 * board. */
#define GAME_TITLE "Pentago"
#define GAME_GOAL "Get five in a row."
#define GAME_ROWS 6
#define GAME_COLUMNS 6
#define GAME_BUTTONS "nw_right nw_left ne_right ne_left sw_right sw_left se_right se_left"

typedef struct {
  signed char cells[36];
  int side, result;
  int marbles, must_turn;
} Game;

void game_start(Game* game) { (void)game; }

int game_moves(const Game* game, int* moves) {
  int count = 0;
  if (game->must_turn)
    for (; count < 8; count++) moves[count] = GAME_BUTTON(count);
  else
    for (int cell = 0; cell < 36; cell++)
      if (game->cells[cell] == 0) moves[count++] = cell;
  return count;
}

/* Bit 0 is set if side 1 has five in a row, and bit 1 if side 2 has. */
static int fives(const Game* game) {
  static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  int found = 0;
  for (int cell = 0; cell < 36; cell++)
    for (int i = 0; i < 4 && game->cells[cell]; i++) {
      int row = cell / 6 + 4 * ways[i][0], column = cell % 6 + 4 * ways[i][1], length = 1;
      if (row > 5 || column < 0 || column > 5) continue;
      while (length < 5 &&
             game->cells[cell + length * (ways[i][0] * 6 + ways[i][1])] == game->cells[cell])
        length++;
      if (length == 5) found |= game->cells[cell];
    }
  return found;
}

static void turn(signed char* corner, int left) {
  static const int ring[8] = {0, 1, 2, 8, 14, 13, 12, 6};
  signed char before[8];
  for (int i = 0; i < 8; i++) before[i] = corner[ring[i]];
  for (int i = 0; i < 8; i++) corner[ring[(i + (left ? 6 : 2)) % 8]] = before[i];
}

void game_play(Game* game, int move) {
  if (game->must_turn) {
    int button = move - GAME_BUTTON(0);
    turn(game->cells + button / 4 * 18 + button / 2 % 2 * 3, button % 2);
    game->side = 3 - game->side;
  } else {
    game->cells[move] = (signed char)game->side;
    game->marbles++;
  }
  game->must_turn = !game->must_turn;
  game->result = fives(game);
  if (!game->result && game->marbles == 36 && !game->must_turn) game->result = 3;
}
