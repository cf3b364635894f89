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
