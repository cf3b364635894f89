"""Rules files for the tests."""

from pathlib import Path

from commands import ROOT

EXAMPLE = {path.stem: path for path in (ROOT / "rules").glob("*.c")}

# Each side walks its pawn along its own row, by one cell or, with the button `leap`, by two.
RACE = """\
#define GAME_ROWS 2
#define GAME_COLUMNS 19
#define GAME_BUTTONS "leap %s"
typedef struct { signed char cells[38]; int side, result, at[3], leaps[3]; } Game;
void game_start(Game* g) { g->cells[0] = 1; g->cells[19] = 2; g->at[2] = 19; }
int game_moves(const Game* g, int* moves) {
  for (int i = 0; i < 40; i++) moves[i] = GAME_BUTTON(i);
  return 40;
}
void game_play(Game* g, int move) {
  int side = g->side, leaps = move == GAME_BUTTON(0);
  g->leaps[side] += leaps;
  /* LATE */
  g->cells[g->at[side]] = 0;
  g->at[side] += 1 + leaps;
  if (g->at[side] >= 19 * side - 1) g->result = side; else g->cells[g->at[side]] = side;
  g->side = 3 - side;
}
""" % " ".join(
    f"walk{number}" for number in range(39)
)

# Unlike sides on a board that is not square, whose cells have numbers for names. Side 2 starts, and
# play can go on for ever: a hare must pass two hounds, which only step sideways or down.
CHASE = """\
#define GAME_TITLE "Chase"
#define GAME_ROWS 4
#define GAME_COLUMNS 3
#define GAME_PIECES "dh"
#define GAME_CELL_NAMES "1 2 3 4 5 6 7 8 9 - 10 -"
#define GAME_FEATURES 1
typedef struct { char result; signed char cells[12]; unsigned long long side; } Game;
void game_start(Game* g) { g->cells[0] = g->cells[2] = 1; g->cells[10] = 2; g->side = 2; }
int game_moves(const Game* g, int* moves) {
  int count = 0;
  for (int from = 11; from >= 0; from--)
    for (int to = 0; to < 12 && g->cells[from] == (int)g->side; to++) {
      int down = to / 3 - from / 3, far = abs(down) + abs(to % 3 - from % 3);
      if (far == 1 && !g->cells[to] && to != 9 && to != 11 && (down >= 0 || g->side == 2))
        moves[count++] = GAME_STEP(from, to);
    }
  return count;
}
void game_play(Game* g, int move) {
  int moves[16], mover = g->side;
  g->cells[GAME_TO(move)] = mover;
  g->cells[GAME_FROM(move)] = 0;
  g->side = 3 - mover;
  if ((mover == 2 && GAME_TO(move) < 3) || !game_moves(g, moves)) g->result = mover;
}
void game_features(const Game* g, unsigned char* bits) {
  for (int cell = 0; cell < 12; cell++) bits[cell] = g->cells[cell] == (int)g->side;
}
""".replace(
    "typedef", "#include <stdlib.h>\ntypedef"
)


def write(text, *changes, name="game.c"):
    """Writes a file, with each old text of `changes` replaced by the new one that follows it."""
    text = EXAMPLE[text].read_text() if text in EXAMPLE else text
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text
        text = text.replace(old, new, 1)
    Path(name).write_text(text)
    return name


def misere(name="misere.c"):
    return write(
        "tictactoe", "game->result = game->side", "game->result = 3 - game->side", name=name
    )


def five_in_a_row(size, name="five.c"):
    sizes = ("ROWS 3", f"ROWS {size}", "COLUMNS 3", f"COLUMNS {size}", "LINE 3", "LINE 5")
    return write("tictactoe", *sizes, name=name)
