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
