"""Boards on the command line and in a stream."""

import pytest
from commands import ROOT, lines


@pytest.mark.parametrize(
    "board, status, words",
    [
        ("xxxoo....", 1, "X has won"),
        ("xoxxoooxx", 1, "a draw"),
        ("x...o...", 2, "8 cells"),
        ("x...q...x", 2, "'q'"),
        ("xx.......", 2, "--allow-unreachable"),
        ("xxxooo...", 2, "both sides"),
        ("xxxoo.oo.", 2, "after X had won"),
        ("x...0...x", 0, "read as O"),
    ],
)
def test_odd_boards_get_their_status_and_cause(noughts, board, status, words):
    assert words in noughts("infer minimax", board, status=status).stderr


@pytest.mark.parametrize(
    "text, board",
    [
        ("-------x-", ".......x."),
        ("--x-o----", "..x.o...."),
        ("-1,1,1,0,0,0,0,0,0", "oxx......"),
        ("    X    ", "....x...."),
        ("x..\n.o.\n..x", "x...o...x"),
    ],
)
def test_a_board_survives_the_command_line(noughts, text, board):
    assert noughts.json("infer minimax", text)["board"] == board


def test_either_side_may_have_started(noughts):
    board = "xx.oo...."
    assert noughts.json("infer minimax", board)["move"] == 2
    answer = noughts.json("infer minimax --to-move o", board)
    assert (answer["board"], answer["to_move"], answer["move"]) == (board, "o", 5)
    assert "already" in noughts.error("infer minimax x........ --to-move x")
    assert noughts.json("infer minimax xx....... --allow-unreachable")["to_move"] == "o"


def test_first_cell_applies_to_moves_read_and_printed(noughts):
    assert noughts("infer minimax --quiet --moves 0,3,1,4").stdout == "2\n"
    assert noughts("infer minimax --quiet --moves 1,4,2,5 --first-cell 1").stdout == "3\n"
    assert noughts("infer minimax --moves -", stdin="0,3,1,4\n0 4 1\n").stdout == "2\n2\n"


def test_a_stream_goes_on_past_bad_lines_and_ends_with_the_worst_status(noughts):
    boards = ["xx..o....", "xxxoo....", "nonsense", "XX  O    "]
    done = noughts("infer minimax", stdin=lines(boards), status=2)
    assert done.stdout == "2\n-\n-\n2\n"
    assert "standard input:3" in done.stderr
    answers = noughts.json_lines("infer minimax", stdin=lines(boards[:2]), status=1)
    assert answers[0]["move"] == 2 and "X has won" in answers[1]["error"]


def test_the_board_that_infer_draws_reads_back(noughts, perfect):
    drawing = noughts("infer", perfect, "x...o...x").stdout.split("\n\n")[0]
    assert noughts.json("infer minimax", drawing)["board"] == "x...o...x"


def test_an_othello_board_needs_its_side(noughts):
    board = ".X...XX..XO....."
    message = noughts.error("infer minimax --rules othello4", board)
    assert "X or O after the cells" in message and "--to-move" in message
    answer = noughts("infer minimax --rules othello4 --quiet", board + " O").stdout
    assert noughts("infer minimax --rules othello4 --quiet --to-move o", board).stdout == answer


def test_the_left_board_of_edax_is_read_with_its_side(noughts):
    drawing = ROOT / "tests/records/field/edax_drawing.txt"
    done = noughts("infer minimax --rules othello --quiet", drawing.read_text())
    assert done.stdout == drawing.with_suffix(".want").read_text()
