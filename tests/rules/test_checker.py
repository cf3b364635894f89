"""`noughts rules` names each fault of a rules file, and each limit that it passes."""

import re
from pathlib import Path

import pytest
from rules_files import CHASE, EXAMPLE, write

pytestmark = pytest.mark.unsanitized  # Nearly all the time goes into the C compiler.

PLAY = "game->marks++;"
MOVES = "  return count;"
LATE = "if (game->marks == 3) "


def line_of(text):
    return 1 + next(
        i for i, line in enumerate(Path("game.c").read_text().splitlines()) if text in line
    )


@pytest.mark.parametrize(
    "fault, cause",
    [
        ("*(volatile int*)0 = 1;", "game_play crashes"),
        ("game->marks /= game->result;", "division by zero"),
        ("game->cells[move + 9] = 1;", "out of bounds"),
        ("((char*)game)[sizeof *game + 8] = 1;", "writes out of bounds"),
        ("for (volatile int i = 0; i < 2; i = 0) {}", "endless loop"),
        ("{ static int calls; calls++; }", "state outside Game"),
        ("{ static volatile int busy; busy = 1; busy = 0; }", "state outside Game"),
    ],
)
def test_a_fault_in_a_statement_gets_its_line_the_moves_and_the_board(noughts, fault, cause):
    write("tictactoe", PLAY, f"{PLAY}\n{LATE}{fault}")
    first, moves, _, *board = noughts("rules game.c", status=2).stderr.splitlines()
    assert first.startswith(f"noughts rules: game.c:{line_of(fault)}: ") and cause in first
    assert re.fullmatch(r"These moves lead there: \w\d \w\d \w\d", moves)
    # It is the board on which the third move was to be made.
    for name, piece in zip(moves.split()[-3:], "xo."):
        assert board[int(name[1])].split()[1 + "abc".index(name[0])] == piece


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("game->result = 3;", "game->result = 0;", "gives no move, and yet there is no result"),
        (MOVES, f"{LATE}moves[0] = -1; {MOVES}", "the move -1, which is out of range"),
        (MOVES, f"{LATE}moves[0] = GAME_BUTTON(0); {MOVES}", "the move 90, which is out of range"),
        (MOVES, f"{LATE}return 1025; {MOVES}", "returns 1025, which is out of range"),
        (MOVES, f"{LATE}moves[1024] = 0; {MOVES}", "game_moves writes out of bounds"),
        (MOVES, f"{LATE}moves[1] = moves[0]; {MOVES}", "a repeated move"),
        (MOVES, f"((Game*)game)->marks++; {MOVES}", "game_moves changes the Game"),
        (PLAY, f"{PLAY} {LATE}game->cells[move] = 3;", "a piece that is out of range"),
        (PLAY, f"{PLAY} {LATE}game->cells[move] = -1;", "puts -1 into cells"),
        (PLAY, f"{PLAY} {LATE}game->result = 4;", "the result to 4, which is out of range"),
        ("3 - game->side", "1 - game->side", "the side to 0, which is out of range"),
        (PLAY, f"{PLAY} int rand(void); {LATE}game->result = rand() % 4;", "state outside Game"),
        (PLAY, f"{PLAY} {LATE}{{ game->marks--; game_play(game, move); }}", "calls itself"),
        (PLAY, f"{PLAY} void exit(int); {LATE}exit(0);", "ends the program"),
        ("game->marks = 0;", "game->result = 3;", "over before its first move"),
    ],
)
def test_a_wrong_answer_is_named(noughts, old, new, cause):
    write("tictactoe", old, new)
    message = noughts("rules game.c", status=2).stderr
    assert cause in message and re.search(r"These moves lead there: \w\d|at the start", message)
    assert "a  b  c" in message


def test_a_pointer_in_game_is_state_outside_it(noughts):
    changes = ("int marks;", "int marks, *self;", "game->marks = 0;", "game->self = &game->marks;")
    write("tictactoe", *changes, PLAY, "++*game->self;")
    assert "Game may hold none" in noughts("rules game.c", status=2).stderr


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("to != 9 && ", "", "not part of the board"),
        ("g->cells[cell] == (int)g->side;", "2;", "GAME_FEATURES is 1"),
        ("cell < 12; cell++) bits", "cell < 13; cell++) bits", "game_features"),
    ],
)
def test_cells_off_the_board_and_features_are_checked(noughts, old, new, cause):
    write(CHASE, old, new)
    assert cause in noughts("rules game.c", status=2).stderr


def test_a_compile_error_has_the_users_name_and_line(noughts):
    write("tictactoe", PLAY, "game->mraks++;", name="my game.c")
    message = noughts("rules", "my game.c", status=2).stderr
    assert re.search(r"^my game\.c:\d+:\d+: error: .*mraks", message, re.MULTILINE)
    assert "wrapper" not in message


@pytest.mark.parametrize("missing", ["game_play", "GAME_ROWS", "result"])
def test_a_missing_part_is_named(noughts, missing):
    Path("game.c").write_text(EXAMPLE["tictactoe"].read_text().replace(missing, "other"))
    message = noughts("rules game.c", status=2).stderr
    assert "does not compile" in message and missing in message and "rules --new" in message


def defining(line):
    return ("#define LINE", f"{line}\n#define LINE")


@pytest.mark.parametrize(
    "change, cause",
    [
        (("ROWS 3", "ROWS 20"), "from 1 to 19"),
        (("COLUMNS 3", "COLUMNS 20"), "from 1 to 19"),
        (("int marks;", "int marks; char more[2025];"), "the limit is 2,048"),
        (("signed char cells", "int cells"), "'signed char cells[9]'"),
        (defining('#define GAME_PIECES "abcdefghijklmnop"'), "1 to 15"),
        (defining('#define GAME_PIECES "xoX"'), "in pairs"),
        (defining('#define GAME_PIECES "#xo"'), "other symbols come last"),
        (defining('#define GAME_PIECES "xx"'), "the same symbol twice"),
        (defining('#define GAME_PIECES "xo."'), "no dot"),
        (defining('#define GAME_BUTTONS "draw"'), "not win, lose, draw or one letter"),
        (defining('#define GAME_BUTTONS "q"'), "not win, lose, draw or one letter"),
        (defining('#define GAME_BUTTONS "a1"'), "already the name"),
        (defining('#define GAME_BUTTONS "sixteen_letters_"'), "at most 15"),
        (defining('#define GAME_BUTTONS "=sum"'), "letters, digits or _"),
        (defining(f'#define GAME_BUTTONS "{" ".join(f"go{i}" for i in range(1025))}"'), "1,024"),
        (defining('#define GAME_CELL_NAMES "a b c"'), "3 names for 9 cells"),
        (defining('#define GAME_CELL_NAMES "a b c d e f g h a"'), "already the name"),
        (defining('#define GAME_LOOK "round"'), "squares, points, hexagons or crosses"),
        (defining("#define GAME_FEATURES 9\nvoid game_features() {}"), "the limit is 8"),
        (defining("#include <stdio.h>"), "it includes stdio.h"),
        (defining("//" + "x" * 2**20), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_limit_is_named(noughts, change, cause):
    write("tictactoe", *change)
    assert cause in noughts.error("rules game.c")


def test_a_file_at_every_limit_works(noughts):
    names = " ".join(f"cell_number_{cell:03}" for cell in range(361))
    write(
        f"""
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#define GAME_ROWS 19
#define GAME_COLUMNS 19
#define GAME_PIECES "abcdefghijklmn#"
#define GAME_CELL_NAMES "{names}"
#define GAME_FEATURES 8
typedef struct {{ signed char cells[361]; uint8_t side, result, more[1685]; }} Game;
void game_start(Game* g) {{ memset(g->cells, 15, 361); }}
int game_moves(const Game* g, int* moves) {{
  for (int i = 0; i < 1024; i++) moves[i] = GAME_STEP(360 - i / 361, i % 361);
  return 1024;
}}
void game_play(Game* g, int move) {{ g->cells[GAME_TO(move)] = g->side; g->side = 3 - g->side; }}
void game_features(const Game* g, unsigned char* bits) {{ bits[360] = 255; }}
"""
    )
    game = noughts.json("rules game.c")
    assert (game["most_moves"], game["mean_length"], game["draws"]) == (1024, 1000, game["games"])
    noughts("datagen --rules game.c --games 2 --keep all -o games.csv")
    assert noughts.json("records games.csv --rules game.c")["draws"] == 2
    moves = Path("games.csv").read_text().split(",")[:999]
    answer = noughts("infer mcts@nodes=5 --rules game.c --moves - --quiet", stdin=" ".join(moves))
    assert re.fullmatch(r"cell_number_\d+-cell_number_\d+\n", answer.stdout)


@pytest.mark.parametrize("command", ["datagen", "train -o m.json", "infer random", "play"])
def test_every_command_checks_a_new_file(noughts, command):
    write("tictactoe", MOVES, f"{LATE}moves[1] = moves[0]; {MOVES}")
    assert "a repeated move" in noughts(command, "--rules", "game.c", status=2).stderr
