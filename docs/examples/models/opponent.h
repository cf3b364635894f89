/* A player for tictactoe, written by noughts export. C99 or C++, with no heap.
 * Link with -lm.
 * You may use, change and sell this file freely, on the terms of the MIT licence.
 * Copyright (c) 2026 The noughts developers
 *
 * A board is 9 cells, row by row from the top: 0 is empty, 1 is the player who started, and 2
 * (or -1) is the other. A move is a cell, from 0.
 *
 *   noughts_game game;                              plain data, with cells, side and result
 *   noughts_game_start(&game)
 *   noughts_game_moves(&game, moves)                lists up to NOUGHTS_MOST_MOVES, and counts them
 *   noughts_game_play(&game, move)                  0, or -1 if it is not legal
 *   noughts_game_skill_move(&game, skill, random)   a move for people, at a skill from 0 to 100
 *   noughts_game_level_move(&game, level, random)   the same at a level from 1 to 5
 *   noughts_game_search(&game, depth)               the best move, looking `depth` moves ahead
 *   noughts_game_think(&game, nodes)                the best that it finds in so many positions
 *   noughts_move_name(move, name)                   fills in a char name[32]
 *
 * The four that choose a move return -1 once the game is over, and for a number out of range.
 * A program that keeps its own board can use these instead:
 *
 *   noughts_start(board)                            sets up a new game, which side 1 starts
 *   noughts_legal(board, side, move)                1 if that side may make that move, else 0
 *   noughts_play(board, side, move)                 makes it; returns who is next, 0 at the end
 *   noughts_level_move(board, side, level, random)
 *   noughts_search(board, side, depth)
 *   noughts_result(board)                           0 not over, 1 or 2 the winner, 3 a draw
 *
 * A board is checked for its numbers, and for marks that are plainly too many, missing or floating.
 * A bad one has no legal move, and gets -1 from the last four.
 *
 * These ask a 9-9-9 network. The side with fewer marks is to move; with equal counts, player 1.
 *
 *   noughts_move(board)                    the best cell; -1 if the game is over
 *   noughts_move_at(board, level, random)  the same for an easier opponent
 *   noughts_probabilities(board, out)      the network's probability for each cell
 */
#ifndef noughts_player_0e44e6b9
#define noughts_player_0e44e6b9

#include <math.h>
#include <stdint.h>
#include <string.h>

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

/* ---- The numbers of the game and the search ---- */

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
static const int noughts_columns = 3;
static const int noughts_gravity = 0;
static const noughts_set noughts_grounded = 0x1ffU;
static const noughts_set noughts_cells_of_move_0 = 0x1U;
static const int16_t noughts_worth[] = {
3,2,3,
2,4,2,
3,2,3,
};
static const char noughts_names[][16] = {
    "0", "1", "2", "3", "4", "5", "6", "7", "8",
};
static const int noughts_move_numbers = 9;
enum { noughts_most_cells = 9 };
enum { noughts_most_moves = 9 };
static const int noughts_proved = 20000;
static const int noughts_counts_margin = 0;
static const int noughts_depth_worth_ordering = 3;
static const int noughts_gap_per_reduction = 64;
static const int32_t noughts_swing_per_move = 60000;
static const int noughts_tolerance = 16;
static const int noughts_efforts_select = 0;
static const int16_t noughts_effort_depths[] = {
    1, 2, 3, 4, 5, 6, 7,
};
static const int16_t noughts_effort_turns[] = {
    64, 64, 64, 64, 64, 64, 64,
};
static const int32_t noughts_effort_nodes[] = {
    200000, 200000, 200000, 200000, 200000, 200000, 200000,
};
static const int16_t noughts_edges[] = {
    1, 1, 1, 1, 0, 1, 1, 1, 1,
};
static const int16_t noughts_careless[] = {
    120, 119, 117, 116, 115, 113, 112, 111, 109, 108, 107, 106, 104, 103, 102, 100, 99, 98, 96, 95,
    94, 93, 91, 90, 89, 87, 86, 85, 84, 82, 81, 80, 79, 77, 76, 75, 73, 72, 71, 70, 68, 67, 66, 65,
    63, 62, 61, 60, 58, 57, 56, 55, 54, 52, 51, 50, 49, 47, 46, 45, 44, 43, 41, 40, 39, 38, 37, 35,
    34, 33, 32, 31, 30, 28, 27, 26, 25, 24, 23, 22, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 8,
    7, 6, 5, 4, 3, 3, 2, 1, 0,
};
static const int16_t noughts_unwary[] = {
    100, 96, 93, 89, 85, 82, 78, 75, 72, 68, 65, 62, 59, 55, 52, 49, 46, 44, 41, 38, 35, 33, 30, 28,
    25, 23, 21, 19, 16, 14, 13, 11, 9, 7, 6, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const int16_t noughts_effort[] = {
    0, 6, 12, 18, 24, 30, 36, 42, 48, 54, 60, 66, 72, 78, 84, 90, 96, 102, 108, 114, 120, 126, 132,
    138, 144, 150, 156, 162, 168, 174, 180, 186, 192, 198, 204, 210, 216, 222, 228, 234, 240, 246,
    252, 258, 264, 270, 276, 282, 288, 294, 300, 306, 312, 318, 324, 330, 336, 342, 348, 354, 360,
    366, 372, 378, 384, 390, 396, 402, 408, 414, 420, 426, 432, 438, 444, 450, 456, 462, 468, 474,
    480, 486, 492, 498, 504, 510, 516, 522, 528, 534, 540, 546, 552, 558, 564, 570, 576, 582, 588,
    594, 600,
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

/* ---- A position, as two sets of cells ---- */

typedef struct {
  noughts_set mover;
  noughts_set opponent;
  noughts_set open; /* The cells that the mover can take. None once the game is over. */
  int side;         /* The mover's: 1 or 2. */
} noughts_position;

/* The first cell of a set that is not empty. `set &= set - 1` takes that cell out. */
static inline int noughts_first(uint64_t set) { return noughts_size(~set & (set - 1)); }

static inline int noughts_is_over(const noughts_position* position) { return position->open == 0; }

static inline int noughts_is_first_of_its_side(const noughts_position* position) {
  return noughts_size(position->mover | position->opponent) < 2;
}

static inline int noughts_piece_at(const noughts_position* position, int cell) {
  if (position->mover >> cell & 1) return position->side;
  return position->opponent >> cell & 1 ? 3 - position->side : 0;
}

/* The one cell that a legal move takes, as a set. */
static inline noughts_set noughts_target(const noughts_position* position, int move) {
  return position->open & noughts_cells_of_move_0 << move;
}

/* Fills in the moves that take `cells`, and returns how many there are. */
static inline int noughts_moves_onto(noughts_set cells, int* moves) {
  int count = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int cell = noughts_first(cells);
    moves[count++] = noughts_gravity ? cell % noughts_columns : cell;
  }
  return count;
}

static inline int noughts_list_moves(const noughts_position* position, int* moves) {
  return noughts_moves_onto(position->open, moves);
}

/* How good a move usually is, for trying the better ones first. */
static inline int noughts_promise(const noughts_position* position, int move) {
  return noughts_worth[noughts_first(noughts_target(position, move))];
}

/* ---- The rules: the sides take turns to add a mark, and the first to have a line wins ---- */

static inline void noughts_set_up(noughts_position* position) {
  const noughts_position start = {0, 0, noughts_playable(0), 1};
  *position = start;
}

static inline void noughts_make_move(noughts_position* position, int move) {
  const noughts_set own = position->mover | noughts_target(position, move);
  position->mover = position->opponent;
  position->opponent = own;
  position->open = noughts_has_line(own) ? 0 : noughts_playable(position->mover | own);
  position->side = 3 - position->side;
}

/* For a finished game: how good it is for the mover. An early loss is worse than a late one. */
static inline int noughts_margin(const noughts_position* position) {
  if (!noughts_has_line(position->opponent)) return 0;
  return noughts_size(position->mover | position->opponent) - noughts_cells - 1;
}

/* No move is better than a win at once, and none is worse than one that lets the opponent win. A
 * search that `sees_replies` would find that out anyway. */
static inline int noughts_worth_trying(const noughts_position* position, int sees_replies,
                                       int* moves) {
  const noughts_set open = position->open;
  const noughts_set wins = noughts_gaps_of(position->mover, position->opponent).one & open;
  if (wins != 0) return noughts_moves_onto(wins & ~(wins - 1), moves);
  if (!sees_replies) return noughts_moves_onto(open, moves);
  const noughts_set safe =
      noughts_safe(open, noughts_gaps_of(position->opponent, position->mover).one);
  return noughts_moves_onto(safe != 0 ? safe : open & ~(open - 1), moves);
}

/* Whether a move takes a cell on which the opponent would win. */
static inline int noughts_blocks(const noughts_position* position, int move) {
  return (noughts_gaps_of(position->opponent, position->mover).one &
          noughts_target(position, move)) != 0;
}

/* What the network is told about each cell. */
enum { noughts_plane_count = 9 };
static inline void noughts_fill_planes(const noughts_position* position, noughts_set* planes) {
  const noughts_gaps own = noughts_gaps_of(position->mover, position->opponent);
  const noughts_gaps other = noughts_gaps_of(position->opponent, position->mover);
  planes[0] = position->mover;
  planes[1] = position->opponent;
  planes[2] = position->open;
  planes[3] = own.one;
  planes[4] = other.one;
  planes[5] = position->open & own.one;
  planes[6] = position->open & ~noughts_safe(position->open, other.one);
  planes[7] = position->open & own.two;
  planes[8] = position->open & other.two;
}

/* The result of any two sides' marks, or -1 if no game can reach them. */
static inline int noughts_judge_marks(noughts_set first, noughts_set second) {
  const noughts_set taken = first | second;
  const int floats = noughts_gravity && (taken << noughts_columns & ~taken & noughts_all) != 0;
  const int lead = noughts_size(first) - noughts_size(second);
  if (floats || lead < 0 || lead > 1 || noughts_has_line(lead == 0 ? first : second)) return -1;
  if (noughts_has_line(lead == 0 ? second : first)) return 2 - lead;
  return taken == noughts_all ? 3 : 0;
}

/* In a game that goes on, the cells that `side` can take. None if it is not its turn. */
static inline noughts_set noughts_open_to(int side, noughts_set own, noughts_set other) {
  return noughts_size(own | other) % 2 == side - 1 ? noughts_playable(own | other) : 0;
}

/* ---- With no network, the search sees only the ends of games ---- */

typedef char noughts_evaluator;

static inline void noughts_start_evaluator(noughts_evaluator* evaluator) { *evaluator = 0; }

static inline int noughts_estimate(const noughts_evaluator* evaluator,
                                   const noughts_position* position) {
  (void)evaluator, (void)position;
  return 0;
}

/* ---- The search: alpha-beta ---- */

/* A score beyond `noughts_proved` is a result that the search has proved. None reaches the first of
 * these. The second is the most moves that it looks ahead, which bounds the stack. */
enum { noughts_endless = 30000, noughts_deepest = 64 };

/* It stops at the first limit that it meets, but always looks one move ahead. */
typedef struct {
  int depth;           /* In both sides' moves. */
  int turns;           /* In which a turn of several moves counts once. */
  unsigned long nodes; /* Positions visited. */
  int tolerance;       /* Moves that score at most this much below the best count as good. */
  int selective; /* Whether it looks further along forced lines, and less far along bad ones. */
} noughts_limits;

/* All that a search changes. It lives on the stack, so several threads can search at once. */
typedef struct {
  noughts_limits limits;
  unsigned long nodes;
  int moves; /* On the way from the root. */
  int turns;
  int met_horizon;                         /* Whether a deeper search could see more. */
  int16_t history[4 * noughts_most_moves]; /* How often a move has been good enough to stop at. */
  noughts_evaluator evaluator;
} noughts_thinker;

typedef struct {
  int count;
  int moves[noughts_most_moves];
  int16_t scores[noughts_most_moves];
} noughts_choices;

static inline int noughts_is_proved(int score) {
  return score >= noughts_proved || score <= -noughts_proved;
}

static inline int noughts_is_spent(const noughts_thinker* thinker) {
  return thinker->nodes > thinker->limits.nodes;
}

static inline int16_t* noughts_history_of(noughts_thinker* thinker,
                                          const noughts_position* position, int move) {
  return &thinker->history[(unsigned)(2 * move + position->side) % (4 * noughts_most_moves)];
}

/* Swaps the choice with the highest score from `place` on into that place. */
static inline void noughts_bring_best(noughts_choices* choices, int place) {
  int best = place;
  for (int i = place + 1; i < choices->count; ++i) {
    if (choices->scores[i] > choices->scores[best]) best = i;
  }
  const int move = choices->moves[best];
  const int16_t score = choices->scores[best];
  choices->moves[best] = choices->moves[place];
  choices->scores[best] = choices->scores[place];
  choices->moves[place] = move;
  choices->scores[place] = score;
}

static inline int noughts_best_of(noughts_thinker* thinker, const noughts_position* position,
                                  int depth, int alpha, int beta);

/* The best score that the mover can force within `depth` moves. The caller has no use for one of
 * `alpha` or less, and the opponent would not allow `beta` or more. So there it may stop early. */
static inline int noughts_score(noughts_thinker* thinker, const noughts_position* position,
                                int depth, int alpha, int beta) {
  ++thinker->nodes;
  if (noughts_is_spent(thinker)) return 0;
  if (noughts_is_over(position)) {
    const int margin = noughts_margin(position);
    return margin + ((margin > 0) - (margin < 0)) * noughts_proved;
  }
  if (thinker->turns < thinker->limits.turns) {
    if (depth > 0 && thinker->moves < noughts_deepest)
      return noughts_best_of(thinker, position, depth, alpha, beta);
    thinker->met_horizon = 1;
  }
  return noughts_estimate(&thinker->evaluator, position);
}

/* What is good for the opponent is bad for the mover, so a score changes sign with the side. */
static inline int noughts_score_move(noughts_thinker* thinker, const noughts_position* position,
                                     int move, int depth, int alpha, int beta) {
  noughts_position next = *position;
  noughts_make_move(&next, move);
  const int ends_turn = next.side != position->side;
  thinker->moves += 1;
  thinker->turns += ends_turn;
  const int score =
      noughts_score(thinker, &next, depth, ends_turn ? -beta : alpha, ends_turn ? -alpha : beta);
  thinker->moves -= 1;
  thinker->turns -= ends_turn;
  return ends_turn ? -score : score;
}

/* Where much search lies below, it pays to ask the network which moves look best. */
static inline void noughts_rate(noughts_thinker* thinker, const noughts_position* position,
                                int asks_network, noughts_choices* choices) {
  const int met_horizon = thinker->met_horizon;
  for (int i = 0; i < choices->count; ++i) {
    const int move = choices->moves[i];
    choices->scores[i] =
        (int16_t)(asks_network ? noughts_score_move(thinker, position, move, 0, 0, 0)
                               : *noughts_history_of(thinker, position, move) +
                                     noughts_promise(position, move));
  }
  thinker->met_horizon = met_horizon;
}

/* A selective search asks only whether a move beats `alpha`. It looks less deep the further its
 * `estimate` lies below `goal`, and takes the estimate's word if that is far enough from `alpha`.
 */
static inline int noughts_glance(noughts_thinker* thinker, const noughts_position* position,
                                 int move, int estimate, int goal, int depth, int alpha) {
  const int less_deep = depth - (goal - estimate) / noughts_gap_per_reduction;
  const int32_t swing = less_deep > 0 ? (int32_t)less_deep * noughts_swing_per_move : 0;
  if (estimate - swing <= alpha && estimate + swing > alpha)
    return noughts_score_move(thinker, position, move, less_deep, alpha, alpha + 1);
  if (!noughts_is_proved(estimate)) thinker->met_horizon = 1;
  return estimate;
}

/* After the first move, it only asks whether each of the others is better, which is cheaper. */
static inline int noughts_best_of(noughts_thinker* thinker, const noughts_position* position,
                                  int depth, int alpha, int beta) {
  const int selective = thinker->limits.selective;
  noughts_choices choices;
  choices.count = noughts_worth_trying(position, depth >= 2 || selective, choices.moves);
  if (choices.count == 1)
    return noughts_score_move(thinker, position, choices.moves[0], selective ? depth : depth - 1,
                              alpha, beta);
  const int asks_network = depth >= noughts_depth_worth_ordering;
  noughts_rate(thinker, position, asks_network, &choices);

  int best = -noughts_endless;
  int goal = alpha;
  for (int i = 0; i < choices.count && !noughts_is_spent(thinker); ++i) {
    noughts_bring_best(&choices, i);
    const int move = choices.moves[i];
    if (choices.scores[i] > goal) goal = choices.scores[i];
    int score = alpha + 1;
    int is_sure = 0;
    if (selective && asks_network && (i > 0 || beta == alpha + 1)) {
      score = noughts_glance(thinker, position, move, choices.scores[i], goal, depth - 1, alpha);
      is_sure = goal - choices.scores[i] < noughts_gap_per_reduction;
    } else if (i > 0 && depth > 1) {
      score = noughts_score_move(thinker, position, move, depth - 1, alpha, alpha + 1);
      is_sure = 1;
    }
    if (score > alpha && (score < beta || !is_sure))
      score = noughts_score_move(thinker, position, move, depth - 1, alpha, beta);
    if (score > best) best = score;
    if (score > alpha) alpha = score;
    if (score < beta) continue;
    int16_t* const count = noughts_history_of(thinker, position, move);
    if (*count < 20000) *count = (int16_t)(*count + depth * depth);
    break;
  }
  return best;
}

/* ---- Choosing a move ---- */

/* The lowest score that counts as nearly the best. No other is near a proved result. */
static inline int noughts_least_good(int best, int tolerance) {
  return noughts_is_proved(best) ? best : best - tolerance;
}

/* Scores the choices anew, the best so far first, and returns how many it got through. */
static inline int noughts_score_root(noughts_thinker* thinker, const noughts_position* position,
                                     int depth, noughts_choices* choices) {
  int best = -noughts_endless;
  for (int i = 0; i < choices->count; ++i) {
    noughts_bring_best(choices, i);
    const int move = choices->moves[i];
    const int alpha = noughts_least_good(best, thinker->limits.tolerance) - 1;
    int score = alpha + 1;
    if (i > 0 && depth > 1)
      score = noughts_score_move(thinker, position, move, depth - 1, alpha, alpha + 1);
    if (score > alpha)
      score = noughts_score_move(thinker, position, move, depth - 1, alpha, noughts_endless);
    if (noughts_is_spent(thinker)) return i;
    choices->scores[i] = (int16_t)score;
    if (score > best) best = score;
  }
  return choices->count;
}

/* Keeps the nearly best of the first `count` choices in `good`, and returns the best score. */
static inline int noughts_keep_good(const noughts_choices* choices, int count, int tolerance,
                                    noughts_choices* good) {
  int best = -noughts_endless;
  for (int i = 0; i < count; ++i) {
    if (choices->scores[i] > best) best = choices->scores[i];
  }
  good->count = 0;
  for (int i = 0; i < count; ++i) {
    if (choices->scores[i] >= noughts_least_good(best, tolerance))
      good->moves[good->count++] = choices->moves[i];
  }
  return best;
}

/* Where every move loses at once, all have one score. A person would still block. */
static inline void noughts_prefer_blocks(const noughts_position* position, noughts_choices* good) {
  int blocks = 0;
  for (int i = 0; i < good->count; ++i) {
    if (noughts_blocks(position, good->moves[i])) good->moves[blocks++] = good->moves[i];
  }
  if (blocks > 0) good->count = blocks;
}

static inline void noughts_start_thinking(noughts_thinker* thinker, noughts_limits limits) {
  memset(thinker->history, 0, sizeof thinker->history);
  noughts_start_evaluator(&thinker->evaluator);
  thinker->limits = limits;
  thinker->nodes = 0;
  thinker->moves = thinker->turns = thinker->met_horizon = 0;
}

/* Looks one move ahead, then two, and so on, so that it has an answer when its nodes run out. */
static inline void noughts_find_good(noughts_thinker* thinker, const noughts_position* position,
                                     noughts_limits limits, noughts_choices* good) {
  noughts_choices choices;
  choices.count = noughts_list_moves(position, choices.moves);
  memset(choices.scores, 0, sizeof choices.scores);
  noughts_start_thinking(thinker, limits);

  int best = 0;
  good->count = 0;
  for (int depth = 1; depth <= limits.depth && depth <= noughts_deepest; ++depth) {
    thinker->limits.nodes = depth == 1 ? (unsigned long)-1 : limits.nodes;
    thinker->met_horizon = 0;
    const int scored = noughts_score_root(thinker, position, depth, &choices);
    /* The last depth's best came first, so a move that has beaten it can take its place. */
    if (scored == choices.count || (scored > 0 && limits.tolerance == 0))
      best = noughts_keep_good(&choices, scored, limits.tolerance, good);
    /* The first win that is found is the soonest, but it may not be the largest. */
    if (scored < choices.count || !thinker->met_horizon ||
        (noughts_is_proved(best) && !noughts_counts_margin))
      break;
  }
  if (limits.tolerance > 0 && best <= -noughts_proved) noughts_prefer_blocks(position, good);
}

static inline void noughts_sort(int* moves, int count) {
  for (int i = 1; i < count; ++i) {
    const int move = moves[i];
    int at = i;
    for (; at > 0 && moves[at - 1] > move; --at) moves[at] = moves[at - 1];
    moves[at] = move;
  }
}

/* Counts so many steps around the moves, from the lowest. -1 if there is none. */
static inline int noughts_any_of(noughts_choices* good, unsigned steps) {
  noughts_sort(good->moves, good->count);
  return good->count == 0 ? -1 : good->moves[steps % (unsigned)good->count];
}

static inline int noughts_choose(const noughts_position* position, noughts_limits limits) {
  noughts_thinker thinker;
  noughts_choices good;
  noughts_find_good(&thinker, position, limits, &good);
  return noughts_any_of(&good, 0);
}

static inline int noughts_choose_by_depth(const noughts_position* position, int depth) {
  const noughts_limits limits = {depth, noughts_deepest, (unsigned long)-1, 0, 0};
  return noughts_choose(position, limits);
}

static inline int noughts_is_legal(const noughts_position* position, int move) {
  int moves[noughts_most_moves];
  for (int i = noughts_list_moves(position, moves) - 1; i >= 0; --i) {
    if (moves[i] == move) return 1;
  }
  return 0;
}

/* ---- An opponent for people ----
 *
 * For each move it is in one of some moods, all equally likely. In a careless mood it only glances
 * at its own moves, and takes one that falls short of the best. In the others it searches. A higher
 * skill has fewer careless moods, and milder ones, and searches further. */

enum { noughts_moods = 20, noughts_highest_skill = 100, noughts_skill_per_level = 20 };

static inline noughts_limits noughts_effort_limits(int effort) {
  const noughts_limits limits = {noughts_effort_depths[effort], noughts_effort_turns[effort],
                                 (unsigned long)noughts_effort_nodes[effort], noughts_tolerance,
                                 effort > 0 && noughts_efforts_select};
  return limits;
}

/* How much it likes a move, however careless it is: it takes a win, does not lose by its own move,
 * and opens off the edge. */
static inline int noughts_liking(const noughts_position* position, int move, int score) {
  const int is_button = move >= (int32_t)(noughts_cells + 1) * noughts_cells;
  const int opens_on_edge =
      noughts_is_first_of_its_side(position) && !is_button && noughts_edges[move % noughts_cells];
  return 2 * ((score >= noughts_proved) + (score > -noughts_proved)) + !opens_on_edge;
}

/* Leaves the moves that it likes most, with their scores at a glance. */
static inline void noughts_glance_at(noughts_thinker* thinker, const noughts_position* position,
                                     noughts_choices* liked) {
  const noughts_limits limits = noughts_effort_limits(0);
  const int count = noughts_list_moves(position, liked->moves);
  int most = 0;
  noughts_start_thinking(thinker, limits);
  liked->count = 0;
  for (int i = 0; i < count; ++i) {
    const int move = liked->moves[i];
    const int score = noughts_score_move(thinker, position, move, limits.depth - 1,
                                         -noughts_endless, noughts_endless);
    const int liking = noughts_liking(position, move, score);
    if (liking < most) continue;
    if (liking > most) liked->count = 0;
    most = liking;
    liked->moves[liked->count] = move;
    liked->scores[liked->count++] = (int16_t)score;
  }
}

/* Leaves the moves that give away nearest to so many percent of what lies between the best and the
 * worst, or to 1.5 times what a random move would, if that is less. */
static inline void noughts_keep_nearest(noughts_choices* choices, int percent) {
  const int count = choices->count;
  int32_t best = -noughts_endless;
  int32_t worst = noughts_endless;
  for (int i = 0; i < count; ++i) {
    if (choices->scores[i] > best) best = choices->scores[i];
    if (choices->scores[i] < worst) worst = choices->scores[i];
  }
  int32_t losses = 0;
  for (int i = 0; i < count; ++i) losses += best - choices->scores[i];
  const int32_t most = 3 * (losses / count) / 2;
  const int32_t loss = (best - worst) * percent / 100;
  const int32_t aim = best - (best >= noughts_proved ? 0 : loss < most ? loss : most);
  int32_t least = 2 * (best - worst);
  choices->count = 0;
  for (int i = 0; i < count; ++i) {
    const int32_t above = choices->scores[i] - aim;
    const int32_t distance = above < 0 ? -above : above;
    if (distance > least) continue;
    if (distance < least) choices->count = 0;
    least = distance;
    choices->moves[choices->count++] = choices->moves[i];
  }
}

/* Pass a new random number each time. */
static inline int noughts_choose_by_skill(const noughts_position* position, int skill,
                                          unsigned random) {
  if (skill < 0 || skill > noughts_highest_skill || noughts_is_over(position)) return -1;
  const unsigned mood = random % noughts_moods;
  const int place = (100 * (int)mood + 50) / noughts_moods;
  const int below = noughts_careless[skill] - place;
  const int effort = below > 0 ? 0 : (noughts_effort[skill] + place) / 100;
  noughts_thinker thinker;
  noughts_choices good;
  if (effort == 0) {
    noughts_glance_at(&thinker, position, &good);
    noughts_keep_nearest(&good, below > 0 ? below * 3 / 2 : 0);
  } else {
    noughts_find_good(&thinker, position, noughts_effort_limits(effort), &good);
  }
  const int move = noughts_any_of(&good, mood);
  if (place < noughts_unwary[skill]) return move;

  /* It looks to the end of the opponent's reply, and thinks again if that wins. */
  noughts_limits wary = noughts_effort_limits(0);
  ++wary.depth, ++wary.turns;
  noughts_start_thinking(&thinker, wary);
  if (noughts_score_move(&thinker, position, move, wary.depth - 1, -noughts_proved,
                         1 - noughts_proved) > -noughts_proved)
    return move;
  noughts_find_good(&thinker, position, wary, &good);
  return noughts_any_of(&good, mood);
}

static inline int noughts_choose_by_level(const noughts_position* position, int level,
                                          unsigned random) {
  if (level < 1 || level > noughts_highest_skill / noughts_skill_per_level) return -1;
  return noughts_choose_by_skill(position, level * noughts_skill_per_level, random);
}

/* ---- What a program calls ---- */

/* Plain data, which may be copied and saved. Only the functions below may change it. */
typedef struct {
  signed char cells[noughts_most_cells]; /* Row by row from the top. 0 is empty. */
  int side;                              /* Who moves next: 1 or 2. */
  int result; /* 0 while the game goes on, 1 or 2 for the winner, 3 for a draw. */
  noughts_position position;
} noughts_game;

static inline void noughts_show_position(noughts_game* game) {
  const noughts_position* const position = &game->position;
  for (int cell = 0; cell < noughts_cells; ++cell)
    game->cells[cell] = (signed char)noughts_piece_at(position, cell);
  game->side = position->side;
  game->result = 0;
  if (!noughts_is_over(position)) return;
  const int margin = noughts_margin(position);
  game->result = margin > 0 ? game->side : 3 - game->side;
  if (margin == 0) game->result = 3;
}

static inline void noughts_game_start(noughts_game* game) {
  memset(game, 0, sizeof *game);
  noughts_set_up(&game->position);
  noughts_show_position(game);
}

/* Fills in the legal moves, lowest first, and returns how many there are. */
static inline int noughts_game_moves(const noughts_game* game, int* moves) {
  const int count = noughts_list_moves(&game->position, moves);
  noughts_sort(moves, count);
  return count;
}

/* Returns 0. An illegal move gets -1, and changes nothing. */
static inline int noughts_game_play(noughts_game* game, int move) {
  if (!noughts_is_legal(&game->position, move)) return -1;
  /* Or a compiler would warn of what the rules do with a constant that can never get this far. */
  const volatile int legal_move = move;
  noughts_make_move(&game->position, legal_move);
  noughts_show_position(game);
  return 0;
}

/* The best move when it looks `depth` moves ahead, counting both sides', and the lowest on a tie.
 */
static inline int noughts_game_search(const noughts_game* game, int depth) {
  return noughts_choose_by_depth(&game->position, depth);
}

/* The best move that it finds by visiting at most `nodes` positions. */
static inline int noughts_game_think(const noughts_game* game, long nodes) {
  const noughts_limits limits = {noughts_deepest, noughts_deepest, (unsigned long)nodes, 0, 1};
  return nodes < 1 ? -1 : noughts_choose(&game->position, limits);
}

/* An opponent for people, from 0 to 100. Pass a new random number each time, such as rand(). */
static inline int noughts_game_skill_move(const noughts_game* game, int skill, unsigned random) {
  return noughts_choose_by_skill(&game->position, skill, random);
}

/* The same from 1 to 5. */
static inline int noughts_game_level_move(const noughts_game* game, int level, unsigned random) {
  return noughts_choose_by_level(&game->position, level, random);
}

static inline char* noughts_append(char* end, const char* word) {
  while (*word != '\0') *end++ = *word++;
  return end;
}

/* As noughts writes it. A number that is no move gets an empty name. */
static inline void noughts_move_name(int move, char name[32]) {
  const int32_t first_button = (int32_t)(noughts_cells + 1) * noughts_cells;
  if (move >= noughts_cells && move < first_button && move < noughts_move_numbers) {
    name = noughts_append(name, noughts_names[move / noughts_cells - 1]);
    name = noughts_append(name, "-");
  }
  if (move >= 0 && move < noughts_move_numbers)
    name = noughts_append(name,
                          noughts_names[move < first_button ? move % noughts_cells
                                                            : move - first_button + noughts_cells]);
  *name = '\0';
}

/* ---- The same for a program that keeps its own board ---- */

/* 0 while the game goes on, 1 or 2 if that player has won, 3 for a draw, and -1 for a bad board. */
static inline int noughts_result(const signed char* board) {
  if (!board) return -1;
  for (int cell = 0; cell < noughts_cells; ++cell) {
    if (board[cell] < -1 || board[cell] > 2) return -1;
  }
  return noughts_judge_marks(noughts_marks(board, 1), noughts_marks(board, 2));
}

/* With no moves if the board or the side is bad, the game is over, or it is not that side's turn.
 */
static inline noughts_position noughts_position_of(const signed char* board, int side) {
  noughts_position position = {0, 0, 0, side == 1 ? 1 : 2};
  if (noughts_result(board) != 0 || (side != 1 && side != 2 && side != -1)) return position;
  position.mover = noughts_marks(board, position.side);
  position.opponent = noughts_marks(board, 3 - position.side);
  position.open = noughts_open_to(position.side, position.mover, position.opponent);
  return position;
}

static inline void noughts_start(signed char* board) {
  noughts_position start;
  noughts_set_up(&start);
  for (int cell = 0; cell < noughts_cells; ++cell)
    board[cell] = (signed char)noughts_piece_at(&start, cell);
}

static inline int noughts_legal(const signed char* board, int side, int move) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_is_legal(&position, move);
}

/* Returns the side that moves next, which after a pass is the same one, or 0 once the game is over.
 * An illegal move gets -1, and changes nothing. */
static inline int noughts_play(signed char* board, int side, int move) {
  const noughts_position before = noughts_position_of(board, side);
  noughts_position after = before;
  if (!noughts_is_legal(&before, move)) return -1;
  noughts_make_move(&after, move);
  for (int cell = 0; cell < noughts_cells; ++cell) {
    if (noughts_piece_at(&after, cell) != noughts_piece_at(&before, cell))
      board[cell] = (signed char)side;
  }
  return noughts_is_over(&after) ? 0 : after.side;
}

static inline int noughts_search(const signed char* board, int side, int depth) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_choose_by_depth(&position, depth);
}

static inline int noughts_level_move(const signed char* board, int side, int level, unsigned random) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_choose_by_level(&position, level, random);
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
