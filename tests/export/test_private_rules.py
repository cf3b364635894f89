"""A rules file goes into an export without clashing with anything, and behaves as it did."""

import os
from pathlib import Path

import consumers
import pytest
from any_game import STORED, described
from commands import need_node, need_program, run
from rules_files import CHASE, write

pytestmark = pytest.mark.unsanitized

# Each of these is a way to declare something that another file could see, or to confuse a scanner.
AWKWARD = """\
#include <string.h>
#include <stdbool.h>
#ifdef _MSC_VER
#define inline __inline
#define __builtin_popcountl __popcnt64
#endif
#ifdef __cplusplus
extern "C" {
#endif
#define LOCAL static
#define CONSTANT(name, number) static int name(void) { return number; }
#define WIDE (1UL << 40) /* 0 where a long has 32 bits */
#define depth 3
#define TWICE(x) \\
  ((x) + (x))
enum { EMPTY, count = 4 };
enum way { DOWN = TWICE(1), UP };
struct step { int from, to; };
typedef struct __attribute__((packed)) { char low; int high; } packed_pair;
#ifdef UNSET
int branching(int x) { if (x > 0) {
#else
int branching(int x) { if (x < 0) {
#endif
  x = 0; } return x; }
const int h[2] = {1, 2}, moves_of[] = {3};
const char* const error = "int fake(void) { @name@ /* }";
const struct step first = {0, 1};
int distance(int, int);
int main(void) { return '}'; }
LOCAL int f(void) { return (int)1.f; } // A comment with a quote: don't
inline int remove(int x) { return x; }
int (*const table[1])(int, int) = {distance};
int never_called(void) { return h[0] + moves_of[0] + first.to + error[0] + depth; }
int distance(int one, int other) {
  const unsigned long wide = WIDE;
  char bytes[count];
  memset(bytes, 0, sizeof bytes);
  const bool fits = __builtin_popcountl(wide) == f() && memcmp(bytes, "\\0\\0\\0", count) == EMPTY;
  return fits ? abs(one - other) : 9;
}
/*
@if nothing
*/
typedef"""
CHANGES = (
    "void game_features",
    "#ifdef __cplusplus\n}\n#endif\nvoid game_features",
    "void game_start",
    "CONSTANT(zero, 0)\nvoid game_start",
    "int count = 0;",
    "int count = zero();",
    "typedef",
    AWKWARD,
    "abs(to % 3 - from % 3)",
    "table[0](to % 3, from % 3)",
)


def export(noughts, output, *flags):
    noughts("export", STORED / "model.json", "--rules", "game.c", "-o", output, *flags)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_awkward_file_plays_as_a_plain_one(noughts, opponents, line_end):
    path = Path(write(CHASE, *CHANGES))
    path.write_bytes(path.read_text().replace("\n", line_end).encode())
    positions = [moves[:6] for moves, _ in opponents.games("chase")]
    expected = opponents.seen("chase", "gcc", positions)
    for output in ("game.h", "game.mjs"):
        export(noughts, output)
    assert (
        described([consumers.build("gcc", Path("game.h").resolve(), "game_consumer.c")], positions)
        == expected
    )
    assert (
        described([need_node(), consumers.HERE / "game_consumer.js", "game.mjs"], positions)
        == expected
    )
    assert "// A comment with a quote: don't\n" in Path("game.h").read_text()


def test_the_authors_copy_and_two_opponents_fit_in_one_program(noughts):
    write(
        CHASE,
        *CHANGES,
        "int main(void)",
        "int helper(void)",
        "inline int remove",
        "int again",
        "#define depth 3",
        "enum { depth };"
    )
    export(noughts, "one.h")
    export(noughts, "two.h", "--name", "other")
    sources = {
        "own.c": """#include "one.h"
            #define GAME_CELLS (GAME_ROWS * GAME_COLUMNS)
            #define GAME_STEP(from, to) (((from) + 1) * GAME_CELLS + (to))
            #define GAME_TO(move) ((move) % GAME_CELLS)
            #define GAME_FROM(move) ((move) / GAME_CELLS - 1)
            #define zero own_zero /* Only a macro declares it. */
            #include "game.c"
            int second(void), third(void);
            int main(void) {
              Game own = {0};
              int moves[1024];
              game_start(&own);
              return game_moves(&own, moves) != 1 || second() != moves[0] || third() != moves[0];
            }""",
        "second.c": """#include "one.h"
            int second(void) {
              noughts_game g; noughts_game_start(&g); return noughts_game_think(&g, 99); }""",
        "third.c": """#include "two.h"
            int third(void) {
              other_game g; other_game_start(&g); return other_game_search(&g, 2); }""",
    }
    for name, text in sources.items():
        Path(name).write_text(text + "\n")
    run(need_program("gcc"), "-std=c99", *consumers.STRICT, *sources)
    run("./a.out")


@pytest.mark.torch
def test_cells_may_be_rows_and_the_moves_may_use_all_their_room(noughts):
    write(
        """#include <string.h>
        #define GAME_ROWS 2
        #define GAME_COLUMNS 2
        typedef struct { signed char cells[2][2]; int side, result; } Game;
        void game_start(Game* g) { g->cells[1][0] = 2; }
        int game_moves(const Game* g, int* moves) {
          memset(moves, 0, 1024 * sizeof(int));
          moves[0] = g->cells[0][0] != 0;
          moves[1] = 3;
          return 2;
        }
        void game_play(Game* g, int move) {
          g->cells[move / 2][move % 2] = (signed char)g->side;
          g->result = move > 0 ? g->side : 0;
          g->side = 3 - g->side;
        }
        """
    )
    noughts("train --rules game.c --steps 1 -o m.json")
    noughts("export m.json --rules game.c -o game.h")
    program = consumers.build("sanitized", Path("game.h").resolve(), "game_consumer.c")
    assert described([program], [["a1"]])[0]["cells"] == [1, 0, 2, 0]


def test_names_that_cannot_be_made_private_are_refused(noughts):
    pasted = "#define CALL(x) size_##x\nstatic int size_of(int x) { return abs(x); }\ntypedef"
    write(CHASE, "abs(down)", "CALL(of)(down)", "typedef", pasted)
    for output in ("game.h", "game.mjs"):
        message = noughts(
            "export", STORED / "model.json", "--rules", "game.c", "-o", output, status=2
        ).stderr
        assert "size_of" in message and not Path(output).exists()


@pytest.mark.parametrize("output", ["game.c", "main.c"])
def test_a_library_never_replaces_a_users_source(noughts, output):
    write(CHASE)
    write(CHASE, name="main.c")
    assert "not written by noughts" in noughts.error(
        "export --rules game.c -o", output, STORED / "model.json"
    )
    assert Path(output).read_text() == CHASE


def test_a_library_replaces_its_own_files_alone(noughts):
    noughts("export bundled -o bot.c")
    noughts("export bundled -o bot.c --name bot")
    assert "class BotGame" in Path("bot.cs").read_text()
    Path("bot.cs").write_text("// Mine\n")
    assert "left as it is" in noughts("export bundled -o bot.c").stderr
    assert Path("bot.cs").read_text() == "// Mine\n"


def test_only_a_rules_file_needs_clang(noughts):
    Path("bin").mkdir()
    for program in ("cc", "as", "ld"):
        Path("bin", program).symlink_to(need_program(program))
    without_clang = {**os.environ, "PATH": str(Path("bin").resolve())}
    write(CHASE)
    words = ["export", STORED / "model.json", "--rules", "game.c", "-o"]
    assert (
        "apt install clang lld" in noughts(*words, "game.html", env=without_clang, status=2).stderr
    )
    noughts(*words, "game.h", env=without_clang)
    noughts("export bundled --rules othello -o game.html", env={**os.environ, "PATH": "/none"})
