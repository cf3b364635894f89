/* ---- Sets of cells ----
 *
 * Bit 0 stands for cell 0, and so on. One shift moves all the cells of a set at once. */

/* The cells that hold a mark of player 1 or, for any other `side`, of player 2. */
static inline noughts_set noughts_marks(const signed char* board, int side) {
  noughts_set marks = 0;
  for (int cell = noughts_cells - 1; cell >= 0; --cell) {
    marks <<= 1;
    if (side == 1 ? board[cell] == 1 : board[cell] & 2) marks |= 1; /* 2 and -1 have that bit. */
  }
  return marks;
}

/* How many cells a set has. It adds up pairs of bits, then fours, then bytes. */
static inline int noughts_size(uint64_t set) {
  set -= set >> 1 & 0x5555555555555555U;
  set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
  return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}
