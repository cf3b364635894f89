/* The exported player against an easier self: cc play.c -o play -lm && ./play */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "models/perfect.h"

int main(void) {
  static const char* const endings[] = {"", "X wins", "O wins", "a draw"};
  signed char board[9] = {0};
  srand((unsigned)time(NULL));
  for (int turn = 0; noughts_result(board) == 0; ++turn) {
    const int x_to_move = turn % 2 == 0;
    const int cell = x_to_move ? noughts_move_at(board, 50, rand()) : noughts_move(board);
    board[cell] = x_to_move ? 1 : 2;
    printf("%c plays %d\n", x_to_move ? 'X' : 'O', cell);
  }
  puts(endings[noughts_result(board)]);
  return 0;
}
