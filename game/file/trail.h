/* What checker.c is doing, and what it has found. It keeps this in a file that outlives it. */
#ifndef NOUGHTS_TRAIL_H
#define NOUGHTS_TRAIL_H

#define NOUGHTS_MOST_CELLS (19 * 19)
#define NOUGHTS_LONGEST_GAME 1000

enum noughts_function { kNoFunction, kGameStart, kGameMoves, kGamePlay, kGameFeatures };

enum noughts_fault {
  kUnfinished, /* It still runs, or a sanitizer has ended it. */
  kSound,
  kEndlessLoop,
  kWritesVariable,
  kNotRepeatable,
  kChangesGame,
  kStartsOver,
  kNoMove,
  kBadCount,
  kBadMove,
  kMoveOffBoard,
  kRepeatedMove,
  kBadPiece,
  kBadSide,
  kBadResult,
  kBadFeature
};

struct noughts_trail {
  enum noughts_fault fault;
  /* The move, cell or other value that is at fault. */
  long long number;
  /* The last one that was called, the moves so far with any that it was given, and the board. */
  enum noughts_function function;
  int length;
  int moves[NOUGHTS_LONGEST_GAME];
  unsigned char cells[NOUGHTS_MOST_CELLS];

  int has_steps;
};

#endif
