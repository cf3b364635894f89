/* ---- The rules: a move flips the runs of discs that it encloses, and more discs win ---- */

/* The `discs` that lie in a row from one of `starts`: towards higher cells, and lower. */
typedef struct {
  noughts_set up;
  noughts_set down;
} noughts_runs;

static inline noughts_runs noughts_runs_from(noughts_set starts, noughts_set discs, int step) {
  /* A run that goes sideways must not wrap around the edge, so it stays in the inner columns. */
  if (step != noughts_columns) discs &= noughts_inner_columns;
  noughts_runs runs = {discs, discs};
  runs.up &= starts << step;
  runs.down &= starts >> step;
  for (int length = 1; length < 6; ++length) { /* No run is longer. */
    runs.up |= discs & runs.up << step;
    runs.down |= discs & runs.down >> step;
  }
  return runs;
}

static inline noughts_set noughts_ends(noughts_set mover, noughts_set opponent, int step) {
  const noughts_runs runs = noughts_runs_from(mover, opponent, step);
  return runs.up << step | runs.down >> step;
}

/* The empty cells at the far end of a run of the opponent's discs. */
static inline noughts_set noughts_moves_of(noughts_set mover, noughts_set opponent) {
  const noughts_set ends = noughts_ends(mover, opponent, 1) |
                           noughts_ends(mover, opponent, noughts_columns - 1) |
                           noughts_ends(mover, opponent, noughts_columns) |
                           noughts_ends(mover, opponent, noughts_columns + 1);
  return ends & ~(mover | opponent) & noughts_all;
}

static inline noughts_set noughts_flips(const noughts_position* position, noughts_set cell,
                                        int step) {
  const noughts_runs runs = noughts_runs_from(cell, position->opponent, step);
  return (runs.up << step & position->mover ? runs.up : 0) |
         (runs.down >> step & position->mover ? runs.down : 0);
}

static inline void noughts_set_up(noughts_position* position) {
  const noughts_position start = {noughts_black_start, noughts_white_start,
                                  noughts_moves_of(noughts_black_start, noughts_white_start), 1};
  *position = start;
}

/* If the opponent then has to pass, the same side moves again. */
static inline void noughts_make_move(noughts_position* position, int move) {
  const noughts_set cell = noughts_target(position, move);
  const noughts_set gained = cell | noughts_flips(position, cell, 1) |
                             noughts_flips(position, cell, noughts_columns - 1) |
                             noughts_flips(position, cell, noughts_columns) |
                             noughts_flips(position, cell, noughts_columns + 1);
  const noughts_set own = position->mover | gained;
  const noughts_set other = position->opponent & ~gained;
  const noughts_position next = {other, own, noughts_moves_of(other, own), 3 - position->side};
  const int side = position->side;
  *position = next;
  if (next.open != 0) return;
  const noughts_position again = {own, other, noughts_moves_of(own, other), side};
  if (again.open != 0) *position = again;
}

/* For a finished game: the mover's lead in discs. The empty cells go to the winner. */
static inline int noughts_margin(const noughts_position* position) {
  const int own = noughts_size(position->mover);
  const int other = noughts_size(position->opponent);
  if (own == other) return 0;
  return own > other ? noughts_cells - 2 * other : 2 * own - noughts_cells;
}

/* The search is told of no move that it may leave out, and of no threat. */
static inline int noughts_worth_trying(const noughts_position* position, int sees_replies,
                                       int* moves) {
  (void)sees_replies;
  return noughts_list_moves(position, moves);
}

static inline int noughts_blocks(const noughts_position* position, int move) {
  (void)position, (void)move;
  return 0;
}

/* What the network is told: each side's moves, and one cell that stands for the count of discs. */
enum { noughts_plane_count = 3 };
static inline void noughts_fill_planes(const noughts_position* position, noughts_set* planes) {
  planes[0] = position->open;
  planes[1] = noughts_moves_of(position->opponent, position->mover);
  planes[2] = (noughts_set)1 << (noughts_size(position->mover | position->opponent) - 1);
}

/* The result of any two sides' discs, or -1 if one of the four cells in the middle is empty. */
static inline int noughts_judge_marks(noughts_set black, noughts_set white) {
  if (~(black | white) & (noughts_black_start | noughts_white_start)) return -1;
  if (noughts_moves_of(black, white) != 0 || noughts_moves_of(white, black) != 0) return 0;
  if (noughts_size(black) == noughts_size(white)) return 3;
  return noughts_size(black) > noughts_size(white) ? 1 : 2;
}

/* The cells that `side` can take. None if it must pass. */
static inline noughts_set noughts_open_to(int side, noughts_set own, noughts_set other) {
  (void)side;
  return noughts_moves_of(own, other);
}
