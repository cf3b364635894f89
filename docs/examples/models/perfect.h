/* A player for tictactoe, written by noughts export. C99 or C++, with no heap.
 * Link with -lm.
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
 *   noughts_probabilities(board, out)      the network's probability for each cell
 */
#ifndef noughts_player_86f46161
#define noughts_player_86f46161

#include <math.h>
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
#define NOUGHTS_READ_FLOAT(entry) pgm_read_float(&(entry))
#else
#define NOUGHTS_FLASH
#define NOUGHTS_READ(entry) (entry)
#define NOUGHTS_READ_FLOAT(entry) (entry)
#endif

/* ---- From a board to the network's inputs ---- */

static inline void noughts_encode(const signed char board[9], float inputs[9]) {
  /* +1 for the mover's marks, -1 for the opponent's. */
  signed char lead = 0;
  for (int cell = 0; cell < 9; ++cell) {
    const signed char sign = board[cell] == 2 ? -1 : board[cell];
    inputs[cell] = sign;
    lead += sign;
  }
  for (int cell = 0; cell < 9 && lead > 0; ++cell) inputs[cell] = (float)-inputs[cell];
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
static inline int noughts_turn(float inputs[9]) {
  float original[9];
  float turned[9] = {0};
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

static const float noughts_weights1[81] NOUGHTS_FLASH = {
    -2.0029027f, 1.9343636f, -2.6144748f, 1.1953696f, 3.7758875f, 0.29057696f, -4.808122f,
    1.2675073f, -2.563502f,
    2.390164f, 0.75928605f, -4.2822046f, 1.0707401f, -1.2396764f, 2.2192054f, 4.195934f, 2.1172931f,
    -0.3594098f,
    2.7396762f, 4.8934503f, 4.771001f, 0.5805017f, 0.2637476f, 0.18316893f, -0.9418882f, 1.8478165f,
    1.4535351f,
    -0.9943091f, -0.6600223f, -1.5231266f, 4.140327f, 4.1496825f, 5.3930864f, -0.44333035f,
    1.6401513f, 1.6749934f,
    -4.01721f, -1.3545625f, -0.5288919f, -1.7021607f, -4.52031f, -1.1450695f, 0.6779905f,
    1.7613246f, 0.104031585f,
    -0.5857338f, -3.3057442f, -0.1492682f, -1.3601766f, -3.0915015f, 1.7278892f, 0.4565016f,
    -3.0092235f, 3.8637655f,
    -1.617152f, -1.9951115f, -1.1644342f, -0.42352012f, 3.2824275f, -0.2657735f, 4.648329f,
    -1.7984513f, -1.221648f,
    4.818613f, -0.3938966f, 0.14859591f, -2.27646f, 0.72489643f, -0.50317794f, -1.6944406f,
    1.7734265f, 1.1792189f,
    -0.97853297f, 0.9414027f, -2.1632373f, -3.3110125f, 3.6533055f, -1.4580132f, 4.545913f,
    0.3435792f, 3.1263626f,
};
static const float noughts_biases1[9] NOUGHTS_FLASH = {
    -3.104184f, -0.22826385f, -3.0195885f, -4.2411723f, 1.1698697f, -2.9279091f, -0.26076084f,
    -2.9071286f, -2.435564f,
};
static const float noughts_weights2[81] NOUGHTS_FLASH = {
    -5.282854f, 1.5642784f, 4.0435877f, -0.6576163f, 1.2133373f, -4.2872796f, -1.6916544f,
    2.294656f, -6.476778f,
    -2.139259f, -4.015533f, 3.4069815f, -0.87421787f, 1.7875997f, 4.231029f, -1.347455f, 2.2131243f,
    -2.0172849f,
    0.3168492f, 3.4537692f, 4.88179f, -2.0947056f, -3.3154743f, -4.239754f, -1.2600788f,
    0.45667946f, 4.186475f,
    -0.9280083f, 3.662029f, -1.477984f, 3.6646264f, -4.26967f, 1.4897922f, 2.9038124f, 0.052272845f,
    -3.0094192f,
    4.67555f, -3.3129241f, -1.1917533f, 3.410643f, 6.619386f, 4.7535367f, 2.307828f, 0.46871993f,
    -0.8077543f,
    1.9964442f, 0.88951075f, 0.1512056f, 6.6502433f, 0.8669297f, -0.38086236f, -0.22330108f,
    -1.8039922f, 2.0616548f,
    -0.96272707f, 1.0249387f, -3.281976f, -6.860493f, -2.097405f, -2.6238065f, 2.4858198f,
    -3.8729196f, -0.79479176f,
    4.1553116f, -3.1682038f, -1.0386531f, -2.4325473f, -0.6672896f, 3.8183265f, -3.5362704f,
    -0.7953704f, 4.4060287f,
    -0.28979596f, -2.6025157f, -1.6800686f, 0.93741786f, -2.379137f, -2.2924993f, 1.37599f,
    2.681263f, 2.0629256f,
};
static const float noughts_biases2[9] NOUGHTS_FLASH = {
    2.958729f, -0.15232915f, -1.283442f, -3.5353792f, -2.3863504f, -3.1749172f, 3.608782f,
    2.239149f, -1.1012162f,
};

static inline void noughts_layer(const float* weights, const float* biases,
                                const float* inputs, int input_count,
                                float* outputs, int output_count) {
  for (int unit = 0; unit < output_count; ++unit) {
    float sum = NOUGHTS_READ_FLOAT(biases[unit]);
    for (int i = 0; i < input_count; ++i) {
      sum += NOUGHTS_READ_FLOAT(weights[unit * input_count + i]) * inputs[i];
    }
    outputs[unit] = sum;
  }
}

static inline void noughts_activate(float* units, int count) {
  for (int i = 0; i < count; ++i) units[i] = 1 / (1 + expf(-units[i]));
}

/* Fills `probabilities`: 0 for each illegal move, and so for all once the game is over. */
static inline void noughts_probabilities(const signed char board[9], float probabilities[9]) {
  float inputs[9];
  float hidden1[9];
  float outputs[9];
  for (int move = 0; move < 9; ++move) probabilities[move] = 0;
  if (noughts_result(board) != 0) return;

  noughts_encode(board, inputs);
  const int turn = noughts_turn(inputs);
  noughts_layer(noughts_weights1, noughts_biases1, inputs, 9, hidden1, 9);
  noughts_activate(hidden1, 9);
  noughts_layer(noughts_weights2, noughts_biases2, hidden1, 9, outputs, 9);

  /* A softmax over the legal moves. Taking off the highest score keeps expf from overflowing. */
  float highest = -3e38f;
  for (int move = 0; move < 9; ++move) {
    if (board[move] != 0) continue;
    probabilities[move] = outputs[NOUGHTS_READ(noughts_turns[turn * 9 + move])];
    if (probabilities[move] > highest) highest = probabilities[move];
  }
  float sum = 0;
  for (int move = 0; move < 9; ++move) {
    if (board[move] == 0) probabilities[move] = expf(probabilities[move] - highest);
    sum += probabilities[move];
  }
  for (int move = 0; move < 9; ++move) probabilities[move] /= sum;
}

/* The best cell, from 0, or -1 if the game is over. */
static inline int noughts_move(const signed char board[9]) {
  float probabilities[9];
  int best = 0;
  noughts_probabilities(board, probabilities);
  for (int move = 1; move < 9; ++move) {
    if (probabilities[move] > probabilities[best]) best = move;
  }
  return probabilities[best] > 0 ? best : -1;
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
