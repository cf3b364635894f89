/* What a rules file exports once it is compiled, as `noughts_compiled_rules`. This is C, since the
 * wrapper around the file and the checker include it too. It includes nothing, so that the file's
 * own functions may have any names. */
#ifndef NOUGHTS_COMPILED_RULES_H
#define NOUGHTS_COMPILED_RULES_H

/* What the file may use. The counter shows whether it has used GAME_STEP. */
#define GAME_CELLS ((GAME_ROWS) * (GAME_COLUMNS))
#define GAME_STEP(from, to) (((from) + 1) * GAME_CELLS + (to) + 0 * __COUNTER__)
#define GAME_BUTTON(index) ((GAME_CELLS + 1) * GAME_CELLS + (index))
#define GAME_TO(move) ((move) % GAME_CELLS)
#define GAME_FROM(move) ((move) / GAME_CELLS - 1)

/* Game's `side` and `result`, whatever their types. */
struct noughts_status {
  long long side, result;
};

struct noughts_rules {
  int rows, columns, features, blocks, uses_of_step;
  unsigned long game_bytes, cells_offset, cells_bytes;
  const char *title, *goal, *pieces, *buttons, *cell_names, *look, *edges, *crowned;

  /* With `other_side`, the side that would move second starts. */
  struct noughts_status (*start)(void* game, int other_side);
  int (*moves)(const void* game, int* moves);
  struct noughts_status (*play)(void* game, int move);
  void (*fill_features)(const void* game, unsigned char* bits);
};

#endif
