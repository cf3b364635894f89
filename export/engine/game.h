/* ---- What a program calls ---- */

/* Plain data, which may be copied and saved. Only the functions below may change it. */
typedef struct {
  signed char cells[noughts_most_cells]; /* Row by row from the top. 0 is empty. */
  int side;                              /* Who moves next: 1 or 2. */
  int result; /* 0 while the game goes on, 1 or 2 for the winner, 3 for a draw. */
  noughts_position position;
} noughts_game;

static inline void noughts_show_position(noughts_game* game) {
  const noughts_position* const position = &game->position;
  for (int cell = 0; cell < noughts_cells; ++cell)
    game->cells[cell] = (signed char)noughts_piece_at(position, cell);
  game->side = position->side;
  game->result = 0;
  if (!noughts_is_over(position)) return;
  const int margin = noughts_margin(position);
  game->result = margin > 0 ? game->side : 3 - game->side;
  if (margin == 0) game->result = 3;
}

NOUGHTS_API void noughts_game_start(noughts_game* game) {
  memset(game, 0, sizeof *game);
  noughts_set_up(&game->position);
  noughts_show_position(game);
}

/* Fills in the legal moves, lowest first, and returns how many there are. */
NOUGHTS_API int noughts_game_moves(const noughts_game* game, int* moves) {
  const int count = noughts_list_moves(&game->position, moves);
  noughts_sort(moves, count);
  return count;
}

/* Returns 0. An illegal move gets -1, and changes nothing. */
NOUGHTS_API int noughts_game_play(noughts_game* game, int move) {
  if (!noughts_is_legal(&game->position, move)) return -1;
  /* Or a compiler would warn of what the rules do with a constant that can never get this far. */
  const volatile int legal_move = move;
  noughts_make_move(&game->position, legal_move);
  noughts_show_position(game);
  return 0;
}

/* The best move when it looks `depth` moves ahead, counting both sides', and the lowest on a tie.
 */
NOUGHTS_API int noughts_game_search(const noughts_game* game, int depth) {
  return noughts_choose_by_depth(&game->position, depth);
}

/* The best move that it finds by visiting at most `nodes` positions. */
NOUGHTS_API int noughts_game_think(const noughts_game* game, long nodes) {
  const noughts_limits limits = {noughts_deepest, noughts_deepest, (unsigned long)nodes, 0, 1};
  return nodes < 1 ? -1 : noughts_choose(&game->position, limits);
}

/* An opponent for people, from 0 to 100. Pass a new random number each time, such as rand(). */
NOUGHTS_API int noughts_game_skill_move(const noughts_game* game, int skill, unsigned random) {
  return noughts_choose_by_skill(&game->position, skill, random);
}

/* The same from 1 to 5. */
NOUGHTS_API int noughts_game_level_move(const noughts_game* game, int level, unsigned random) {
  return noughts_choose_by_level(&game->position, level, random);
}

static inline char* noughts_append(char* end, const char* word) {
  while (*word != '\0') *end++ = *word++;
  return end;
}

/* As noughts writes it. A number that is no move gets an empty name. */
NOUGHTS_API void noughts_move_name(int move, char name[32]) {
  const int32_t first_button = (int32_t)(noughts_cells + 1) * noughts_cells;
  if (move >= noughts_cells && move < first_button && move < noughts_move_numbers) {
    name = noughts_append(name, noughts_names[move / noughts_cells - 1]);
    name = noughts_append(name, "-");
  }
  if (move >= 0 && move < noughts_move_numbers)
    name = noughts_append(name,
                          noughts_names[move < first_button ? move % noughts_cells
                                                            : move - first_button + noughts_cells]);
  *name = '\0';
}
