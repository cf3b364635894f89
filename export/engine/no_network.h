/* ---- With no network, the search sees only the ends of games ---- */

typedef char noughts_evaluator;

static inline void noughts_start_evaluator(noughts_evaluator* evaluator) { *evaluator = 0; }

static inline int noughts_estimate(const noughts_evaluator* evaluator,
                                   const noughts_position* position) {
  (void)evaluator, (void)position;
  return 0;
}
