/* ---- From a position to the network's rows ----
 *
 * A cell's digit is 1 for the mover and 2 for the opponent. The planes have one set of rows for an
 * even count of marks and one for an odd count, and each of the two has its own memory. */

typedef struct {
  noughts_layer_one layer;
  noughts_set mover;
  noughts_set opponent;
  noughts_set planes[noughts_plane_count];
} noughts_memory;

typedef struct {
  noughts_memory memories[2];
} noughts_evaluator;

static inline void noughts_start_evaluator(noughts_evaluator* evaluator) {
  for (int odd = 0; odd < 2; ++odd) {
    noughts_memory* const last = &evaluator->memories[odd];
    noughts_clear_layer(&last->layer, 0);
    last->mover = last->opponent = 0;
    memset(last->planes, 0, sizeof last->planes);
  }
}

static inline int noughts_estimate(noughts_evaluator* evaluator, const noughts_position* position) {
  if (noughts_width == 0) return 0; /* With no network, a search sees only the ends of games. */
  const int odd = noughts_size(position->mover | position->opponent) % 2;
  noughts_memory* const last = &evaluator->memories[odd];
  const noughts_set changed =
      (position->mover ^ last->mover) | (position->opponent ^ last->opponent);
  for (noughts_set left = changed; left != 0; left &= left - 1) {
    const int cell = noughts_first(left);
    const int before = (int)(last->mover >> cell & 1) + 2 * (int)(last->opponent >> cell & 1);
    const int now = (int)(position->mover >> cell & 1) + 2 * (int)(position->opponent >> cell & 1);
    noughts_change_digit(&last->layer, cell, now - before);
  }
  last->mover = position->mover;
  last->opponent = position->opponent;

  noughts_set planes[noughts_plane_count];
  noughts_fill_planes(position, planes);
  for (int plane = 0; plane < noughts_plane_count; ++plane) {
    const int32_t first_row =
        noughts_window_rows + (odd * noughts_plane_count + plane) * noughts_cells;
    for (noughts_set left = planes[plane] & ~last->planes[plane]; left != 0; left &= left - 1)
      noughts_add_row(last->layer.sums, first_row + noughts_first(left));
    for (noughts_set left = last->planes[plane] & ~planes[plane]; left != 0; left &= left - 1)
      noughts_take_row(last->layer.sums, first_row + noughts_first(left));
    last->planes[plane] = planes[plane];
  }
  return noughts_score_layer(&last->layer);
}
