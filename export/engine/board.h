/* ---- The same for a program that keeps its own board ---- */

/* 0 while the game goes on, 1 or 2 if that player has won, 3 for a draw, and -1 for a bad board. */
NOUGHTS_API int noughts_result(const signed char* board) {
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

NOUGHTS_API void noughts_start(signed char* board) {
  noughts_position start;
  noughts_set_up(&start);
  for (int cell = 0; cell < noughts_cells; ++cell)
    board[cell] = (signed char)noughts_piece_at(&start, cell);
}

NOUGHTS_API int noughts_legal(const signed char* board, int side, int move) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_is_legal(&position, move);
}

/* Returns the side that moves next, which after a pass is the same one, or 0 once the game is over.
 * An illegal move gets -1, and changes nothing. */
NOUGHTS_API int noughts_play(signed char* board, int side, int move) {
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

NOUGHTS_API int noughts_search(const signed char* board, int side, int depth) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_choose_by_depth(&position, depth);
}

NOUGHTS_API int noughts_level_move(const signed char* board, int side, int level, unsigned random) {
  const noughts_position position = noughts_position_of(board, side);
  return noughts_choose_by_level(&position, level, random);
}
