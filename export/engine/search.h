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
