/* ---- A position of those rules ---- */

typedef struct {
  noughts_own_Game game;
  int side;       /* The mover's: 1 or 2. */
  int moves_left; /* A game that uses them all up is a draw. */
} noughts_position;

static inline int noughts_is_over(const noughts_position* position) {
  return position->game.result != 0 || position->moves_left == 0;
}

static inline int noughts_is_first_of_its_side(const noughts_position* position) {
  return noughts_longest_game - position->moves_left < 2;
}

static inline int noughts_piece_at(const noughts_position* position, int cell) {
  return ((const unsigned char*)&position->game.cells)[cell]; /* They may be an array of rows. */
}

static inline void noughts_set_up(noughts_position* position) {
  memset(position, 0, sizeof *position);
  position->game.side = 1;
  noughts_own_game_start(&position->game);
  position->side = position->game.side == 2 ? 2 : 1;
  position->moves_left = noughts_longest_game;
}

static inline int noughts_list_moves(const noughts_position* position, int* moves) {
  if (noughts_is_over(position)) return 0;
  return noughts_own_game_moves((noughts_own_Game*)&position->game, moves);
}

static inline void noughts_make_move(noughts_position* position, int move) {
  noughts_own_game_play(&position->game, move);
  position->side = position->game.side == 2 ? 2 : 1;
  --position->moves_left;
}

/* The rules may keep it in any integer type. */
static inline int noughts_result_in(const noughts_position* position) {
  return (int)position->game.result;
}

/* For a finished game: how good it is for the mover. An early win is better than a late one. */
static inline int noughts_margin(const noughts_position* position) {
  const int result = noughts_result_in(position);
  if (result != 1 && result != 2) return 0;
  return result == position->side ? 1 + position->moves_left : -1 - position->moves_left;
}

/* Nothing is known of a move before it has been tried. */
static inline int noughts_worth_trying(const noughts_position* position, int sees_replies,
                                       int* moves) {
  (void)sees_replies;
  return noughts_list_moves(position, moves);
}

static inline int noughts_promise(const noughts_position* position, int move) {
  (void)position, (void)move;
  return 0;
}

/* Whether the opponent would win with that very move, if the mover made another. */
static inline int noughts_blocks(const noughts_position* position, int move) {
  int moves[noughts_most_moves];
  const int last = noughts_list_moves(position, moves) - 1;
  noughts_position next = *position;
  noughts_make_move(&next, moves[moves[0] == move ? last : 0]);
  if (next.side == position->side) return 0;
  for (int i = noughts_list_moves(&next, moves) - 1; i >= 0; --i) {
    if (moves[i] != move) continue;
    noughts_make_move(&next, move);
    return noughts_result_in(&next) == 3 - position->side;
  }
  return 0;
}
