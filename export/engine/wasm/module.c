/* The engine as a WebAssembly module, for one of NOUGHTS_K_IN_A_ROW, NOUGHTS_OTHELLO, or the rules
 * file that NOUGHTS_RULES names.
 *
 * What a header has as constants are variables here, which JavaScript finds by their names and
 * fills in. So one module serves every size of its game, and every network. */

#include <stdint.h>
#include <string.h>

#define NOUGHTS_API __attribute__((visibility("default")))

typedef uint64_t noughts_set;

/* The most that any game and model may have. */
enum {
  noughts_most_cells = 361,
  noughts_most_moves = 1024,
  noughts_most_windows = 8192,
  noughts_most_views = 6,
  noughts_widest = 512,
  noughts_widest_second = 64
};

/* The game. */
NOUGHTS_API int noughts_cells, noughts_columns, noughts_move_numbers, noughts_longest_game,
    noughts_gravity, noughts_line;
NOUGHTS_API noughts_set noughts_all, noughts_cells_of_move_0, noughts_grounded,
    noughts_inner_columns, noughts_black_start, noughts_white_start;
NOUGHTS_API const noughts_set* noughts_starts;
NOUGHTS_API const int16_t *noughts_steps, *noughts_worth;
NOUGHTS_API const char (*noughts_names)[16];

/* The search. */
NOUGHTS_API int noughts_proved, noughts_counts_margin, noughts_depth_worth_ordering,
    noughts_gap_per_reduction, noughts_swing_per_move, noughts_tolerance, noughts_efforts_select;
NOUGHTS_API const int32_t* noughts_effort_nodes;
NOUGHTS_API const int16_t *noughts_effort_depths, *noughts_effort_turns, *noughts_careless,
    *noughts_unwary, *noughts_effort, *noughts_edges;

/* The network. */
NOUGHTS_API int noughts_windows, noughts_width, noughts_second_width, noughts_largest_estimate,
    noughts_reads_moves;
NOUGHTS_API int32_t noughts_window_rows, noughts_last_bias;
NOUGHTS_API const int32_t *noughts_first_place, *noughts_empty_window, *noughts_first_row,
    *noughts_plane_rows, *noughts_second_biases;
NOUGHTS_API const uint16_t *noughts_place_window, *noughts_place_power, *noughts_offset,
    *noughts_seen_as;
NOUGHTS_API const int16_t *noughts_digit, *noughts_view_of, *noughts_table, *noughts_first_biases,
    *noughts_second_weights, *noughts_last_weights;

/* clang-format off */
#ifdef NOUGHTS_RULES
#include NOUGHTS_RULES
#ifdef GAME_ROWS /* Its names were not made private: the game is built in. */
#define noughts_own_Game Game
#define noughts_own_game_start game_start
#define noughts_own_game_moves game_moves
#define noughts_own_game_play game_play
#endif
#ifdef GAME_FEATURES
#define noughts_own_GAME_FEATURES GAME_FEATURES
#define noughts_own_game_features game_features
#endif
#include "../rules_file.h"
#else
#include "../sets.h"
#include "../bitboards.h"
#endif
#ifdef NOUGHTS_K_IN_A_ROW
#include "../lines.h"
#include "../threats.h"
#include "../k_in_a_row.h"
#endif
#ifdef NOUGHTS_OTHELLO
#include "../othello.h"
#endif

#include "vectors.h"
#include "../network.h"
#ifdef NOUGHTS_RULES
#include "../file_inputs.h"
#else
#include "../bitboard_inputs.h"
#endif

#include "../search.h"
#include "../choice.h"
#include "../skill.h"
#include "../game.h"
#include "../library.h"
#ifndef NOUGHTS_RULES
#include "../board.h"
#endif
/* clang-format on */
