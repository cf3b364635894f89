/* Calls the functions of the exported header that -include names, and prints a line for each of:
 *   ask BOARD SIDE DEPTH    its result, its legal moves, and its best moves at depths 1 to DEPTH
 *   play BOARD SIDE MOVE    the side that is next, and the board
 *   level BOARD SIDE LEVEL  all the moves that that level chooses from
 * A board is digits, with m for -1, or - for the start. */
#include <stdio.h>

static void ask(const signed char* board, int side, int deepest) {
  const char* comma = "";
  printf("[%d,[", noughts_result(board));
  for (int move = -1; move <= NOUGHTS_MOVES; ++move) {
    if (!noughts_legal(board, side, move)) continue;
    printf("%s%d", comma, move);
    comma = ",";
  }
  printf("]");
  for (int depth = 1; depth <= deepest; ++depth) printf(",%d", noughts_search(board, side, depth));
  puts("]");
}

static void play(signed char* board, int side, int move) {
  printf("[%d,\"", noughts_play(board, side, move));
  for (int cell = 0; cell < NOUGHTS_CELLS; ++cell) putchar("m012"[board[cell] + 1]);
  puts("\"]");
}

static void level(const signed char* board, int side, int number) {
  char is_chosen[64] = {0};
  for (unsigned random = 0; random < 20; ++random)
    is_chosen[noughts_level_move(board, side, number, random)] = 1;
  for (int move = 0, count = 0; move < 64; ++move) {
    if (is_chosen[move]) printf("%c%d", count++ == 0 ? '[' : ',', move);
  }
  puts("]");
}

int main(void) {
  char verb[8];
  char cells[80];
  int first = 0;
  int second = 0;
  while (scanf("%7s %79s %d %d", verb, cells, &first, &second) == 4) {
    signed char board[NOUGHTS_CELLS];
    noughts_start(board);
    for (int cell = 0; cell < NOUGHTS_CELLS && cells[0] != '-'; ++cell) {
      board[cell] = (signed char)(cells[cell] == 'm' ? -1 : cells[cell] - '0');
    }
    if (verb[0] == 'a') ask(board, first, second);
    if (verb[0] == 'p') play(board, first, second);
    if (verb[0] == 'l') level(board, first, second);
  }
  return 0;
}
