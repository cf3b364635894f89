/* ---- The network's inner loops, in a form that compilers turn into vector instructions ---- */

static inline void noughts_add_row(int16_t* sums, int32_t row) {
  const int16_t* const added = &noughts_table[row * noughts_width];
  for (int unit = 0; unit < noughts_width; ++unit) sums[unit] = (int16_t)(sums[unit] + added[unit]);
}

static inline void noughts_take_row(int16_t* sums, int32_t row) {
  const int16_t* const taken = &noughts_table[row * noughts_width];
  for (int unit = 0; unit < noughts_width; ++unit) sums[unit] = (int16_t)(sums[unit] - taken[unit]);
}

static inline void noughts_swap_rows(int16_t* sums, int32_t old_row, int32_t new_row) {
  const int16_t* const taken = &noughts_table[old_row * noughts_width];
  const int16_t* const added = &noughts_table[new_row * noughts_width];
  for (int unit = 0; unit < noughts_width; ++unit)
    sums[unit] = (int16_t)(sums[unit] - taken[unit] + added[unit]);
}

/* Each unit of the second layer has a row of weights. Four at a time share each read of an input.
 */
static inline void noughts_weigh(const int16_t* inputs, int32_t* outputs) {
  for (int unit = 0; unit < noughts_second_width; unit += 4) {
    const int16_t* const weights = &noughts_second_weights[unit * noughts_width];
    int32_t sums[4] = {0, 0, 0, 0};
    for (int i = 0; i < noughts_width; ++i) {
      sums[0] += (int32_t)inputs[i] * weights[i];
      sums[1] += (int32_t)inputs[i] * weights[i + noughts_width];
      sums[2] += (int32_t)inputs[i] * weights[i + 2 * noughts_width];
      sums[3] += (int32_t)inputs[i] * weights[i + 3 * noughts_width];
    }
    memcpy(&outputs[unit], sums, sizeof sums);
  }
}
