/* ---- From a position to the network's rows ----
 *
 * The side to move and the kind of its moves choose a view. For each side, `digit` has each piece
 * as that side sees it, and `seen_as` each cell. Side 2 picks a row of its own. */

/* A byte for each cell, and then zeros, so that eight can be compared at a time. */
typedef struct {
  unsigned char bytes[(noughts_most_cells + 7) / 8 * 8];
} noughts_bytes;

typedef struct {
  noughts_layer_one layer;
  noughts_bytes pieces;
  noughts_bytes moves; /* Bit 0: a legal move goes here. Bit 1: a legal step comes from here. */
  noughts_bytes features;
  int is_set_up;
} noughts_memory;

/* The last position of each side and view. */
typedef struct {
  noughts_memory memories[2][noughts_most_views];
} noughts_evaluator;

static inline void noughts_start_evaluator(noughts_evaluator* evaluator) {
  for (int view = 0; view < noughts_most_views; ++view)
    evaluator->memories[0][view].is_set_up = evaluator->memories[1][view].is_set_up = 0;
}

static inline noughts_memory* noughts_memory_for(noughts_evaluator* evaluator, int second,
                                                 int view) {
  noughts_memory* const last = &evaluator->memories[second][view];
  if (last->is_set_up) return last;
  const noughts_bytes zeros = {{0}};
  last->pieces = last->moves = last->features = zeros;
  noughts_clear_layer(&last->layer, view);
  if (second) noughts_add_row(last->layer.sums, noughts_window_rows);
  last->is_set_up = 1;
  return last;
}

/* Returns their kind: 0 for buttons alone, 1 for cells, and 2 if there is a step. */
static inline int noughts_mark_moves(const noughts_position* position, noughts_bytes* marks) {
  const int cells = (int)sizeof position->game.cells;
  int moves[noughts_most_moves];
  int highest = -1;
  for (int i = noughts_list_moves(position, moves) - 1; i >= 0; --i) {
    if (moves[i] >= (cells + 1) * cells) continue;
    marks->bytes[moves[i] % cells] |= 1;
    if (moves[i] >= cells) marks->bytes[moves[i] / cells - 1] |= 2;
    if (moves[i] > highest) highest = moves[i];
  }
  return (highest >= 0) + (highest >= cells);
}

/* Fills in the cells in which two differ, and returns how many there are. */
static inline int noughts_differences(const noughts_bytes* one, const noughts_bytes* other,
                                      int* cells) {
  int count = 0;
  for (int first = 0; first < noughts_cells; first += 8) {
    uint64_t words[2];
    memcpy(&words[0], &one->bytes[first], 8);
    memcpy(&words[1], &other->bytes[first], 8);
    if (words[0] == words[1]) continue;
    for (int cell = first; cell < first + 8; ++cell) {
      cells[count] = cell;
      count += one->bytes[cell] != other->bytes[cell];
    }
  }
  return count;
}

/* Each bit of the bytes is a plane. `first_rows` has its first row, or -1 if it is not read. */
static inline void noughts_update_planes(int16_t* sums, noughts_bytes* last,
                                         const noughts_bytes* now, const int32_t* first_rows,
                                         const uint16_t* seen_as) {
  int cells[sizeof(noughts_bytes)];
  for (int i = noughts_differences(last, now, cells) - 1; i >= 0; --i) {
    const int cell = cells[i];
    const int changes = last->bytes[cell] ^ now->bytes[cell];
    for (int plane = 0; changes >> plane != 0; ++plane) {
      if ((changes >> plane & 1) == 0 || first_rows[plane] < 0) continue;
      if (now->bytes[cell] >> plane & 1) {
        noughts_add_row(sums, first_rows[plane] + seen_as[cell]);
      } else {
        noughts_take_row(sums, first_rows[plane] + seen_as[cell]);
      }
    }
    last->bytes[cell] = now->bytes[cell];
  }
}

static inline int noughts_estimate(noughts_evaluator* evaluator, const noughts_position* position) {
  const int second = position->side - 1;
  const uint16_t* const seen_as = &noughts_seen_as[second * noughts_cells];
  const int16_t* const digit = &noughts_digit[second * 16];
  noughts_bytes moves = {{0}};
  const int kind = noughts_reads_moves ? noughts_mark_moves(position, &moves) : 1;
  const int view = noughts_view_of[3 * second + kind];
  noughts_memory* const last = noughts_memory_for(evaluator, second, view);

  noughts_bytes pieces = {{0}};
  int cells[sizeof(noughts_bytes)];
  memcpy(pieces.bytes, &position->game.cells, sizeof position->game.cells);
  for (int i = noughts_differences(&last->pieces, &pieces, cells) - 1; i >= 0; --i) {
    const int cell = cells[i];
    noughts_change_digit(&last->layer, seen_as[cell],
                         digit[pieces.bytes[cell]] - digit[last->pieces.bytes[cell]]);
    last->pieces.bytes[cell] = pieces.bytes[cell];
  }

  /* For each view: the two planes of the moves, and the eight of the features. */
  const int32_t* const first_rows = &noughts_plane_rows[view * 10];
  if (noughts_reads_moves)
    noughts_update_planes(last->layer.sums, &last->moves, &moves, first_rows, seen_as);
#ifdef noughts_own_GAME_FEATURES
  noughts_bytes features = {{0}};
  if (noughts_own_GAME_FEATURES > 0)
    noughts_own_game_features((noughts_own_Game*)&position->game, features.bytes);
  noughts_update_planes(last->layer.sums, &last->features, &features, first_rows + 2, seen_as);
#endif
  return noughts_score_layer(&last->layer);
}
