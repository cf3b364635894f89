/* ---- A position, as two sets of cells ---- */

typedef struct {
  noughts_set mover;
  noughts_set opponent;
  noughts_set open; /* The cells that the mover can take. None once the game is over. */
  int side;         /* The mover's: 1 or 2. */
} noughts_position;

/* The first cell of a set that is not empty. `set &= set - 1` takes that cell out. */
static inline int noughts_first(uint64_t set) { return noughts_size(~set & (set - 1)); }

static inline int noughts_is_over(const noughts_position* position) { return position->open == 0; }

static inline int noughts_is_first_of_its_side(const noughts_position* position) {
  return noughts_size(position->mover | position->opponent) < 2;
}

static inline int noughts_piece_at(const noughts_position* position, int cell) {
  if (position->mover >> cell & 1) return position->side;
  return position->opponent >> cell & 1 ? 3 - position->side : 0;
}

/* The one cell that a legal move takes, as a set. */
static inline noughts_set noughts_target(const noughts_position* position, int move) {
  return position->open & noughts_cells_of_move_0 << move;
}

/* Fills in the moves that take `cells`, and returns how many there are. */
static inline int noughts_moves_onto(noughts_set cells, int* moves) {
  int count = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int cell = noughts_first(cells);
    moves[count++] = noughts_gravity ? cell % noughts_columns : cell;
  }
  return count;
}

static inline int noughts_list_moves(const noughts_position* position, int* moves) {
  return noughts_moves_onto(position->open, moves);
}

/* How good a move usually is, for trying the better ones first. */
static inline int noughts_promise(const noughts_position* position, int move) {
  return noughts_worth[noughts_first(noughts_target(position, move))];
}
