/* A player for tictactoe, written by noughts export. C99 or C++, with no heap.
 * It uses integers only. On AVR its tables stay in flash.
 * You may use, change and sell this file freely, on the terms of the MIT licence.
 * Copyright (c) 2026 The noughts developers
 *
 * A board is 9 cells, row by row from the top: 0 is empty, 1 is the player who started, and 2
 * (or -1) is the other. A move is a cell, from 0.
 *
 *   noughts_result(board)                           0 not over, 1 or 2 the winner, 3 a draw
 *
 * These ask a 9-9-9 network. The side with fewer marks is to move; with equal counts, player 1.
 *
 *   noughts_move(board)                    the best cell; -1 if the game is over
 *   noughts_move_at(board, level, random)  the same for an easier opponent
 */
#ifndef noughts_player_583c96f0
#define noughts_player_583c96f0

#include <stdint.h>

/* Names that differ only in case share these five. If their sizes differ, none can be used. */
#if !defined(NOUGHTS_CELLS)
#define NOUGHTS_ROWS 3
#define NOUGHTS_COLUMNS 3
#define NOUGHTS_CELLS 9
#define NOUGHTS_MOVES 9
#define NOUGHTS_MOST_MOVES 9
#elif NOUGHTS_ROWS != 3 || NOUGHTS_COLUMNS != 3 || NOUGHTS_MOVES != 9
#undef NOUGHTS_ROWS
#undef NOUGHTS_COLUMNS
#undef NOUGHTS_CELLS
#undef NOUGHTS_MOVES
#undef NOUGHTS_MOST_MOVES
#define NOUGHTS_ROWS NOUGHTS_is_the_name_of_two_headers
#define NOUGHTS_COLUMNS NOUGHTS_is_the_name_of_two_headers
#define NOUGHTS_CELLS NOUGHTS_is_the_name_of_two_headers
#define NOUGHTS_MOVES NOUGHTS_is_the_name_of_two_headers
#define NOUGHTS_MOST_MOVES NOUGHTS_is_the_name_of_two_headers
#endif

typedef uint16_t noughts_set;
static const int noughts_cells = 9;
static const noughts_set noughts_all = 0x1ffU;
static const int noughts_line = 3;
static const noughts_set noughts_starts[] = {
    0x49U, 0x4U, 0x7U, 0x1U,
};
static const int16_t noughts_steps[] = {
    1, 2, 3, 4,
};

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

/* 0 while the game goes on, 1 or 2 if that player has won, and 3 for a draw. */
static inline int noughts_result(const signed char* board) {
  noughts_set taken = 0;
  for (int side = 1; side <= 2; ++side) {
    const noughts_set marks = noughts_marks(board, side);
    if (noughts_has_line(marks)) return side;
    taken |= marks;
  }
  return taken == noughts_all ? 3 : 0;
}

#ifdef __AVR__
#include <avr/pgmspace.h>
#define NOUGHTS_FLASH PROGMEM
#define NOUGHTS_READ(entry) pgm_read_byte(&(entry))
#else
#define NOUGHTS_FLASH
#define NOUGHTS_READ(entry) (entry)
#endif

/* ---- From a board to the network's inputs ---- */

static inline void noughts_encode(const signed char board[9], signed char inputs[9]) {
  /* +1 for the mover's marks, -1 for the opponent's. */
  signed char lead = 0;
  for (int cell = 0; cell < 9; ++cell) {
    const signed char sign = board[cell] == 2 ? -1 : board[cell];
    inputs[cell] = sign;
    lead += sign;
  }
  for (int cell = 0; cell < 9 && lead > 0; ++cell) inputs[cell] = (signed char)-inputs[cell];
}

/* Where each cell goes, for each way to turn or mirror the board. */
static const unsigned char noughts_turns[8 * 9] NOUGHTS_FLASH = {
    0, 1, 2, 3, 4, 5, 6, 7, 8,
    2, 1, 0, 5, 4, 3, 8, 7, 6,
    6, 7, 8, 3, 4, 5, 0, 1, 2,
    8, 7, 6, 5, 4, 3, 2, 1, 0,
    0, 3, 6, 1, 4, 7, 2, 5, 8,
    6, 3, 0, 7, 4, 1, 8, 5, 2,
    2, 5, 8, 1, 4, 7, 0, 3, 6,
    8, 5, 2, 7, 4, 1, 6, 3, 0,
};

/* The network knows each position in one orientation: the smallest, when the cells are read as
 * the digits of a number from the last to the first. Turns `inputs` so, and returns that turn. */
static inline int noughts_turn(signed char inputs[9]) {
  signed char original[9];
  signed char turned[9] = {0};
  int best = 0;
  for (int cell = 0; cell < 9; ++cell) original[cell] = inputs[cell];
  for (int turn = 1; turn < 8; ++turn) {
    for (int cell = 0; cell < 9; ++cell) {
      turned[NOUGHTS_READ(noughts_turns[turn * 9 + cell])] = original[cell];
    }
    int digit = 9 - 1;
    while (digit > 0 && turned[digit] == inputs[digit]) --digit;
    if (turned[digit] < inputs[digit]) {
      for (int cell = 0; cell < 9; ++cell) inputs[cell] = turned[cell];
      best = turn;
    }
  }
  return best;
}

/* ---- The network: a row of weights and a bias for each unit ---- */

static const signed char noughts_weights1[81] NOUGHTS_FLASH = {
    -47, 46, -62, 28, 89, 7, -113, 30, -60,
    56, 18, -101, 25, -29, 52, 99, 50, -8,
    65, 115, 112, 14, 6, 4, -22, 44, 34,
    -23, -16, -36, 97, 98, 127, -10, 39, 39,
    -95, -32, -12, -40, -106, -27, 16, 41, 2,
    -14, -78, -4, -32, -73, 41, 11, -71, 91,
    -38, -47, -27, -10, 77, -6, 109, -42, -29,
    113, -9, 3, -54, 17, -12, -40, 42, 28,
    -23, 22, -51, -78, 86, -34, 107, 8, 74,
};
static const signed char noughts_biases1[9] NOUGHTS_FLASH = {
    -73, -5, -71, -100, 28, -69, -6, -68, -57,
};
static const signed char noughts_weights2[81] NOUGHTS_FLASH = {
    -98, 29, 75, -12, 22, -79, -31, 42, -120,
    -40, -74, 63, -16, 33, 78, -25, 41, -37,
    6, 64, 90, -39, -61, -78, -23, 8, 77,
    -17, 68, -27, 68, -79, 28, 54, 1, -56,
    87, -61, -22, 63, 123, 88, 43, 9, -15,
    37, 16, 3, 123, 16, -7, -4, -33, 38,
    -18, 19, -61, -127, -39, -49, 46, -72, -15,
    77, -59, -19, -45, -12, 71, -65, -15, 82,
    -5, -48, -31, 17, -44, -42, 25, 50, 38,
};
static const signed char noughts_biases2[9] NOUGHTS_FLASH = {
    55, -3, -24, -65, -44, -59, 67, 41, -20,
};

/* The sigmoid of 0, 1, 2 and so on in the hidden layer's scale, where 255 stands for 1. */
static const unsigned char noughts_sigmoid[148] NOUGHTS_FLASH = {
    128, 130, 133, 136, 138, 141, 144, 146, 149, 152, 154, 157, 159, 162, 164, 167,
    169, 172, 174, 176, 179, 181, 183, 185, 187, 189, 192, 194, 195, 197, 199, 201,
    203, 205, 206, 208, 210, 211, 213, 214, 216, 217, 218, 220, 221, 222, 223, 224,
    226, 227, 228, 229, 230, 231, 232, 233, 233, 234, 235, 236, 236, 237, 238, 239,
    239, 240, 240, 241, 242, 242, 243, 243, 244, 244, 244, 245, 245, 246, 246, 246,
    247, 247, 247, 248, 248, 248, 249, 249, 249, 249, 250, 250, 250, 250, 250, 251,
    251, 251, 251, 251, 251, 252, 252, 252, 252, 252, 252, 252, 252, 253, 253, 253,
    253, 253, 253, 253, 253, 253, 253, 253, 253, 254, 254, 254, 254, 254, 254, 254,
    254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254, 254,
    254, 254, 254, 255,
};

/* The best cell, from 0, or -1 if the game is over. */
static inline int noughts_move(const signed char board[9]) {
  signed char inputs[9];
  unsigned char hidden[9];
  if (noughts_result(board) != 0) return -1;
  noughts_encode(board, inputs);
  const int turn = noughts_turn(inputs);

  for (int unit = 0; unit < 9; ++unit) {
    int sum = (signed char)NOUGHTS_READ(noughts_biases1[unit]);
    for (int i = 0; i < 9; ++i) {
      sum += (signed char)NOUGHTS_READ(noughts_weights1[unit * 9 + i]) * inputs[i];
    }
    const int size = sum < 0 ? -sum : sum;
    const int level = size < 148 ? NOUGHTS_READ(noughts_sigmoid[size]) : 255;
    hidden[unit] = (unsigned char)(sum < 0 ? 255 - level : level);
  }

  int best = -1;
  long best_score = 0;
  for (int move = 0; move < 9; ++move) {
    if (board[move] != 0) continue;
    const int output = NOUGHTS_READ(noughts_turns[turn * 9 + move]);
    long score = (signed char)NOUGHTS_READ(noughts_biases2[output]) * 255;
    for (int unit = 0; unit < 9; ++unit) {
      score += (signed char)NOUGHTS_READ(noughts_weights2[output * 9 + unit]) * hidden[unit];
    }
    if (best < 0 || score > best_score) {
      best = move;
      best_score = score;
    }
  }
  return best;
}

/* An easier opponent. It plays the best move `level` times in 100, and otherwise any legal one.
 * Pass a new random number of at least 15 bits each time, such as rand(). */
static inline int noughts_move_at(const signed char board[9], int level, unsigned long random) {
  if (noughts_result(board) != 0) return -1;
  if ((int)(random % 100) < level) return noughts_move(board);
  unsigned long count = 0;
  for (int move = 0; move < 9; ++move) {
    if (board[move] == 0) ++count;
  }
  unsigned long skip = count == 0 ? 0 : random / 100 % count;
  for (int move = 0; move < 9; ++move) {
    if (board[move] == 0 && skip-- == 0) return move;
  }
  return -1;
}

#endif
