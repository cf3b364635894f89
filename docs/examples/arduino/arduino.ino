// Tic-tac-toe over the serial monitor, at 9600 baud: send a cell, 1 to 9.
#include "perfect_int8.h"

const int kLevel = 90;  // Out of 100 moves, how many are the network's best.
signed char board[9];

void show() {
  for (int cell = 0; cell < 9; ++cell) {
    Serial.write(board[cell] == 0 ? '1' + cell : " XO"[board[cell]]);
    Serial.write(cell % 3 == 2 ? '\n' : ' ');
  }
  Serial.println();
}

void setup() {
  Serial.begin(9600);
  show();
}

void loop() {
  const int cell = Serial.read() - '1';
  if (cell < 0 || cell > 8 || board[cell] != 0) return;
  board[cell] = 1;
  randomSeed(micros());  // The moment of a key press is random enough.
  const int reply = noughts_move_at(board, kLevel, random(32768));
  if (reply >= 0) board[reply] = 2;
  show();

  const int result = noughts_result(board);
  if (result == 0) return;
  Serial.println(result == 1 ? F("You win!") : result == 2 ? F("You lose.") : F("A draw."));
  memset(board, 0, sizeof(board));
  show();
}
