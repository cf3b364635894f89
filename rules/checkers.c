/* English draughts. A man steps diagonally forward, and a king both ways. A capture is a jump over
 * a piece, and is forced. Each jump is one move, and the side moves again while that piece can
 * jump on. A man that reaches the far row is crowned, which ends the turn. */
#define GAME_TITLE "Checkers"
#define GAME_GOAL "Capture or block all your opponent's pieces. If you can jump, you must."
#define GAME_ROWS 8
#define GAME_COLUMNS 8
#define GAME_PIECES "xoXO"
#define GAME_CROWNED "XO"
#define GAME_FEATURES 1
/* The usual numbers, with Black, who moves first, at the bottom. */
#define GAME_CELL_NAMES      \
  " - 32  - 31  - 30  - 29 " \
  "28  - 27  - 26  - 25  - " \
  " - 24  - 23  - 22  - 21 " \
  "20  - 19  - 18  - 17  - " \
  " - 16  - 15  - 14  - 13 " \
  "12  - 11  - 10  -  9  - " \
  " -  8  -  7  -  6  -  5 " \
  " 4  -  3  -  2  -  1  - "

/* A man is its side's number, and a king is CROWN more. */
enum { CROWN = 2, DRAW = 3, NOBODY = -1, MOST_QUIET_MOVES = 2 * 40 };

typedef struct {
  signed char cells[64];
  int side, result;
  int jumper;      /* the cell of a piece that must jump on */
  int quiet_moves; /* since the last capture or move of a man */
} Game;

void game_start(Game* game) {
  for (int cell = 0; cell < 24; cell++) {
    if ((cell / 8 + cell % 8) % 2 == 0) continue;
    game->cells[63 - cell] = 1;
    game->cells[cell] = 2;
  }
  game->jumper = NOBODY;
}

static int belongs_to(int piece, int side) { return piece == side || piece == side + CROWN; }

/* Adds the moves of one piece to the list: steps have a `length` of 1, and jumps of 2. */
static int add_moves(const Game* game, int from, int length, int* moves, int count) {
  int forward = game->side == 1 ? -1 : 1;
  for (int down = -1; down <= 1; down += 2) {
    if (down != forward && game->cells[from] <= CROWN) continue;
    for (int right = -1; right <= 1; right += 2) {
      int row = from / 8 + length * down, column = from % 8 + length * right;
      if (row < 0 || row > 7 || column < 0 || column > 7) continue;
      int to = row * 8 + column;
      if (game->cells[to] != 0) continue;
      if (length == 1 || belongs_to(game->cells[(from + to) / 2], 3 - game->side))
        moves[count++] = GAME_STEP(from, to);
    }
  }
  return count;
}

static int all_moves(const Game* game, int length, int* moves) {
  int count = 0;
  for (int from = 0; from < 64; from++)
    if (belongs_to(game->cells[from], game->side))
      count = add_moves(game, from, length, moves, count);
  return count;
}

int game_moves(const Game* game, int* moves) {
  if (game->jumper != NOBODY) return add_moves(game, game->jumper, 2, moves, 0);
  int jumps = all_moves(game, 2, moves);
  return jumps > 0 ? jumps : all_moves(game, 1, moves);
}

static int can_move(const Game* game) {
  int moves[4];
  for (int from = 0; from < 64; from++)
    if (belongs_to(game->cells[from], game->side) &&
        (add_moves(game, from, 1, moves, 0) > 0 || add_moves(game, from, 2, moves, 0) > 0))
      return 1;
  return 0;
}

void game_play(Game* game, int move) {
  int from = GAME_FROM(move), to = GAME_TO(move);
  signed char piece = game->cells[from];
  int is_jump = from / 8 - to / 8 == 2 || to / 8 - from / 8 == 2;
  int is_man = piece <= CROWN, is_crowned = is_man && (to < 8 || to >= 56);
  game->cells[from] = 0;
  game->cells[to] = (signed char)(is_crowned ? piece + CROWN : piece);
  if (is_jump) game->cells[(from + to) / 2] = 0;
  game->quiet_moves = is_jump || is_man ? 0 : game->quiet_moves + 1;

  int more[4];
  game->jumper = is_jump && !is_crowned && add_moves(game, to, 2, more, 0) > 0 ? to : NOBODY;
  if (game->jumper != NOBODY) return;
  game->side = 3 - game->side;
  if (!can_move(game))
    game->result = 3 - game->side;
  else if (game->quiet_moves == MOST_QUIET_MOVES)
    game->result = DRAW;
}

/* The board does not show how near that draw is, so the network gets a bar that grows from both of
 * its ends. */
void game_features(const Game* game, unsigned char* bits) {
  for (int i = 0; i < game->quiet_moves / 8; i++) bits[i] = bits[63 - i] = 1;
}
