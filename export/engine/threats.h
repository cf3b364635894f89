/* ---- Lines that are nearly complete ---- */

/* The cells on which a mark can land. */
static inline noughts_set noughts_playable(noughts_set taken) {
  return ((noughts_gravity ? taken >> noughts_columns : 0) | noughts_grounded) & ~taken;
}

/* The empty cells of the lines that a side is one mark short of, and two marks. */
typedef struct {
  noughts_set one;
  noughts_set two;
} noughts_gaps;

static inline void noughts_add_gaps(noughts_gaps* gaps, noughts_set marks, noughts_set empty,
                                    noughts_set starts, int step) {
  /* The starts of the lines that have, so far, none, one and two empty cells among their marks. */
  noughts_set none = starts;
  noughts_set one = 0;
  noughts_set two = 0;
  for (int i = 0; i < noughts_line; ++i) {
    two = (two & marks >> i * step) | (one & empty >> i * step);
    one = (one & marks >> i * step) | (none & empty >> i * step);
    none &= marks >> i * step;
  }
  for (int i = 0; i < noughts_line; ++i) {
    gaps->one |= one << i * step & empty;
    gaps->two |= two << i * step & empty;
  }
}

static inline noughts_gaps noughts_gaps_of(noughts_set marks, noughts_set other_marks) {
  const noughts_set empty = noughts_all & ~(marks | other_marks);
  noughts_gaps gaps = {0, 0};
  noughts_add_gaps(&gaps, marks, empty, noughts_starts[0], noughts_steps[0]);
  noughts_add_gaps(&gaps, marks, empty, noughts_starts[1], noughts_steps[1]);
  noughts_add_gaps(&gaps, marks, empty, noughts_starts[2], noughts_steps[2]);
  noughts_add_gaps(&gaps, marks, empty, noughts_starts[3], noughts_steps[3]);
  return gaps;
}

/* The `playable` cells after which the opponent can take none of the cells that win for it. */
static inline noughts_set noughts_safe(noughts_set playable, noughts_set threats) {
  const noughts_set forced = playable & threats;
  if (forced != 0) playable = (forced & (forced - 1)) == 0 ? forced : 0;
  return noughts_gravity ? playable & ~(threats << noughts_columns) : playable;
}
