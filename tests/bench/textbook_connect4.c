/* The Connect Four bot that a tutorial would have you write, as a fixed yardstick: alpha-beta to a
 * given depth, centre columns first, scoring open lines of two and three and stones in the centre.
 * Published figures are measured against it, so its moves must never change.
 *
 *     cc -O2 tests/bench/textbook_connect4.c -o textbook
 *     noughts arena --rules connect4 PLAYER 'cmd:./textbook 6'
 */
#include <stdio.h>
#include <stdlib.h>

enum { kRows = 6, kColumns = 7, kCells = kRows * kColumns, kWin = 1000, kInfinity = 1000000 };

static int board[kCells]; /* +1 X, -1 O, row by row from the top */
static int lines[69][4];

static void list_lines(void) {
  static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  int count = 0;
  for (int cell = 0; cell < kCells; cell++) {
    for (int d = 0; d < 4; d++) {
      const int row = cell / kColumns + 3 * steps[d][0], column = cell % kColumns + 3 * steps[d][1];
      if (row >= kRows || column < 0 || column >= kColumns) continue;
      for (int i = 0; i < 4; i++)
        lines[count][i] = cell + i * (steps[d][0] * kColumns + steps[d][1]);
      count++;
    }
  }
}

static int count_in(const int* line, int side) {
  return (board[line[0]] == side) + (board[line[1]] == side) + (board[line[2]] == side) +
         (board[line[3]] == side);
}

static int has_line(int side) {
  for (int i = 0; i < 69; i++)
    if (count_in(lines[i], side) == 4) return 1;
  return 0;
}

static int evaluate(int side) {
  static const int worth[5] = {0, 0, 2, 5, 0};
  int total = 0;
  for (int i = 0; i < 69; i++) {
    const int mine = count_in(lines[i], side), theirs = count_in(lines[i], -side);
    total += (theirs ? 0 : worth[mine]) - (mine ? 0 : worth[theirs]);
  }
  for (int row = 0; row < kRows; row++) total += 3 * side * board[row * kColumns + 3];
  return total;
}

static int search(int side, int depth, int alpha, int beta, int* choice) {
  static const int order[kColumns] = {3, 2, 4, 1, 5, 0, 6};
  if (depth == 0) return evaluate(side);
  int best = -kInfinity;
  for (int i = 0; i < kColumns && alpha < beta; i++) {
    int cell = kCells - kColumns + order[i];
    while (cell >= 0 && board[cell]) cell -= kColumns;
    if (cell < 0) continue;
    board[cell] = side;
    const int value =
        has_line(side) ? kWin + depth : -search(-side, depth - 1, -beta, -alpha, NULL);
    board[cell] = 0;
    if (value > best) {
      best = value;
      if (choice) *choice = order[i];
    }
    if (value > alpha) alpha = value;
  }
  return best == -kInfinity ? 0 : best;
}

int main(int argc, char** argv) {
  char text[kCells + 1];
  const int depth = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
  if (depth < 1) {
    fputs("usage: textbook DEPTH\n", stderr);
    return 2;
  }
  list_lines();
  while (scanf("%42s", text) == 1) {
    int lead = 0, choice = 0;
    for (int cell = 0; cell < kCells; cell++) {
      board[cell] = (text[cell] == 'x') - (text[cell] == 'o');
      lead += board[cell];
    }
    search(lead ? -1 : 1, depth, -kInfinity, kInfinity, &choice);
    printf("%d\n", choice);
    fflush(stdout);
  }
  return 0;
}
