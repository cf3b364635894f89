/* ---- The network: how good a position is for the mover ----
 *
 * Its first layer is a table. Each window, a small set of cells, picks a row by what it holds, and
 * each cell of each plane picks one too. The rows are added up, and two small layers turn the sums
 * into a score. 256 is a clear edge.
 *
 * A window's contents are a number with a digit for each of its cells. Those of one cell are the
 * places from `first_place[cell]` up to the next cell's. The contents count on from `empty_window`,
 * and lead to an `offset`. If that is not 0, the row is `first_row[window] + offset - 1`. */

/* The first layer for the position that was scored last. The next one is usually much the same, so
 * it is quicker to add and take off the rows that differ than to start again. */
typedef struct {
  int16_t sums[noughts_widest];
  int32_t contents[noughts_most_windows];
  uint16_t offsets[noughts_most_windows];
  /* The windows whose contents have changed since, as a list and as flags. */
  uint16_t changed[noughts_most_windows + 1];
  uint16_t has_changed[noughts_most_windows];
  int changes;
} noughts_layer_one;

/* For the empty board. A game may have several views, each with rows of its own. */
static inline void noughts_clear_layer(noughts_layer_one* layer, int view) {
  for (int unit = 0; unit < noughts_width; ++unit) layer->sums[unit] = noughts_first_biases[unit];
  for (int window = 0; window < noughts_windows; ++window) {
    layer->contents[window] = noughts_empty_window[view * noughts_windows + window];
    layer->offsets[window] = layer->has_changed[window] = 0;
  }
  layer->changes = 0;
}

static inline void noughts_change_digit(noughts_layer_one* layer, int cell, int by) {
  int changes = layer->changes;
  for (int32_t place = noughts_first_place[cell], end = noughts_first_place[cell + 1]; place < end;
       ++place) {
    const uint16_t window = noughts_place_window[place];
    layer->contents[window] += (int32_t)by * noughts_place_power[place];
    layer->changed[changes] = window;
    changes += 1 - layer->has_changed[window];
    layer->has_changed[window] = 1;
  }
  layer->changes = changes;
}

static inline void noughts_update_windows(noughts_layer_one* layer) {
  for (int i = 0, end = layer->changes; i < end; ++i) {
    const uint16_t window = layer->changed[i];
    const uint16_t before = layer->offsets[window];
    const uint16_t now = noughts_offset[layer->contents[window]];
    layer->has_changed[window] = 0;
    if (now == before) continue;
    const int32_t base = noughts_first_row[window] - 1;
    if (before == 0) {
      noughts_add_row(layer->sums, base + now);
    } else if (now == 0) {
      noughts_take_row(layer->sums, base + before);
    } else {
      noughts_swap_rows(layer->sums, base + before, base + now);
    }
    layer->offsets[window] = now;
  }
  layer->changes = 0;
}

static inline int32_t noughts_clamp(int32_t value, int32_t low, int32_t high) {
  if (value < low) value = low;
  return value > high ? high : value;
}

/* Each shift divides by the scale of the whole numbers, and rounds down. */
static inline int noughts_score_layer(noughts_layer_one* layer) {
  int16_t first[noughts_widest];
  int32_t second[noughts_widest_second];
  int32_t score = noughts_last_bias;
  noughts_update_windows(layer);
  for (int unit = 0; unit < noughts_width; ++unit) {
    const int16_t sum = (int16_t)(layer->sums[unit] < 0 ? 0 : layer->sums[unit]);
    first[unit] = (int16_t)(sum > 2047 ? 2047 : sum);
  }
  noughts_weigh(first, second);
  for (int unit = 0; unit < noughts_second_width; ++unit)
    score += noughts_last_weights[unit] *
             noughts_clamp((second[unit] + noughts_second_biases[unit]) >> 7, 0, 8191);
  return (int)noughts_clamp(score >> 8, -noughts_largest_estimate, noughts_largest_estimate);
}
