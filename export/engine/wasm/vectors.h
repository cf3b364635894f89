/* What ../vectors.h has, with WebAssembly's vectors, which clang does not find by itself. Both
 * layers' widths are multiples of 16. */

#include <wasm_simd128.h>

static inline void noughts_add_row(int16_t* sums, int32_t row) {
  const int width = noughts_width;
  const int16_t* const weights = &noughts_table[row * width];
  for (int at = 0; at < width; at += 16) {
    for (int i = at; i < at + 16; i += 8)
      wasm_v128_store(sums + i,
                      wasm_i16x8_add(wasm_v128_load(sums + i), wasm_v128_load(weights + i)));
  }
}

static inline void noughts_take_row(int16_t* sums, int32_t row) {
  const int width = noughts_width;
  const int16_t* const weights = &noughts_table[row * width];
  for (int at = 0; at < width; at += 16) {
    for (int i = at; i < at + 16; i += 8)
      wasm_v128_store(sums + i,
                      wasm_i16x8_sub(wasm_v128_load(sums + i), wasm_v128_load(weights + i)));
  }
}

static inline void noughts_swap_rows(int16_t* sums, int32_t old_row, int32_t new_row) {
  const int width = noughts_width;
  const int16_t* const taken = &noughts_table[old_row * width];
  const int16_t* const added = &noughts_table[new_row * width];
  for (int at = 0; at < width; at += 16) {
    for (int i = at; i < at + 16; i += 8) {
      const v128_t change = wasm_i16x8_sub(wasm_v128_load(added + i), wasm_v128_load(taken + i));
      wasm_v128_store(sums + i, wasm_i16x8_add(wasm_v128_load(sums + i), change));
    }
  }
}

/* The sums of neighbouring lanes: first those of `a`, then those of `b`. */
static inline v128_t noughts_add_pairs(v128_t a, v128_t b) {
  return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 2, 4, 6), wasm_i32x4_shuffle(a, b, 1, 3, 5, 7));
}

/* Eight units at a time, which stay in registers. */
static inline void noughts_weigh(const int16_t* inputs, int32_t* outputs) {
  const int width = noughts_width;
  for (int unit = 0; unit < noughts_second_width; unit += 8) {
    const int16_t* const weights = &noughts_second_weights[unit * width];
    v128_t sums[8] = {0};
    for (int at = 0; at < width; at += 8) {
      const v128_t input = wasm_v128_load(inputs + at);
      for (int i = 0; i < 8; ++i)
        sums[i] = wasm_i32x4_add(
            sums[i], wasm_i32x4_dot_i16x8(input, wasm_v128_load(&weights[i * width + at])));
    }
    for (int i = 0; i < 8; i += 4) {
      wasm_v128_store(outputs + unit + i,
                      noughts_add_pairs(noughts_add_pairs(sums[i], sums[i + 1]),
                                        noughts_add_pairs(sums[i + 2], sums[i + 3])));
    }
  }
}
