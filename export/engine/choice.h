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
