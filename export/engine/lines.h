/* ---- Lines ---- */

/* A direction is two numbers: the cells at which a line can start, and the step to the next cell.
 * This returns the starts of the lines that hold nothing but `marks`. */
static inline noughts_set noughts_filled(noughts_set marks, noughts_set starts, int step) {
  for (int i = 0; i < noughts_line; ++i) starts &= marks >> i * step;
  return starts;
}

static inline int noughts_has_line(noughts_set marks) {
  return noughts_filled(marks, noughts_starts[0], noughts_steps[0]) ||
         noughts_filled(marks, noughts_starts[1], noughts_steps[1]) ||
         noughts_filled(marks, noughts_starts[2], noughts_steps[2]) ||
         noughts_filled(marks, noughts_starts[3], noughts_steps[3]);
}
