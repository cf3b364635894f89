/* ---- For other languages, which keep a game as so many bytes, aligned to 8 ---- */

NOUGHTS_API int noughts_game_size(void) { return (int)sizeof(noughts_game); }
NOUGHTS_API int noughts_game_side(const noughts_game* game) { return game->side; }
NOUGHTS_API int noughts_game_result(const noughts_game* game) { return game->result; }

/* -1 for a cell that is off the board. */
NOUGHTS_API int noughts_game_cell(const noughts_game* game, int cell) {
  return cell >= 0 && cell < noughts_cells ? game->cells[cell] : -1;
}
