"""grade --columns moves,best: positions that come with the moves that keep their result."""

import csv
import functools
from pathlib import Path

import pytest
from commands import lines
from plain_rules import TICTACTOE

LABELLED = "--columns moves,best --positions best.txt"
CONNECT4 = f"--rules connect4 --first-cell 1 --games 1 {LABELLED}"


@functools.cache
def value(board):
    """For the side to move."""
    if TICTACTOE.result(board):
        return 0 if TICTACTOE.result(board) == 3 else -1
    return max(-value(TICTACTOE.play(board, move)) for move in TICTACTOE.moves(board))


def test_true_labels_give_the_same_grade_as_the_solver(noughts):
    starts = [f"{a}{b}{c}" for a in range(9) for b in range(9) for c in range(9)]
    starts = [start for start in starts if len(set(start)) == 3]
    rows = []
    for start in starts:
        board = TICTACTOE.boards_of(map(int, start))[-1]
        moves = TICTACTOE.moves(board)
        best = [move for move in moves if -value(TICTACTOE.play(board, move)) == value(board)]
        rows.append(f"{start} {''.join(map(str, best))}")
    Path("best.txt").write_text(lines(rows))
    Path("plain.txt").write_text(lines(starts))
    solved = noughts.json("grade minimax:2 --columns moves,score --positions plain.txt")
    assert solved["keeps_result"] < solved["positions"]
    solved["quickest"] = solved["critical"]["quickest"] = None
    assert noughts.json(f"grade minimax:2 {LABELLED}") == solved


def test_what_labels_cannot_give_is_left_out(noughts):
    # minimax:1 plays column 1 here. The solver could not finish these positions.
    Path("best.txt").write_text("44 34\n4 1234567\n45 1\n[] 4\n")
    grade = noughts.json(f"grade minimax:1 --worst 5 {CONNECT4}")
    assert (grade["positions"], grade["keeps_result"], grade["quickest"]) == (4, 2, None)
    assert (grade["critical"]["positions"], grade["critical"]["keeps_result"]) == (3, 1)
    assert [mistake["best_moves"] for mistake in grade["worst"]] == [[4], [3, 4]]
    assert all(m["result"] is None and m["best_result"] is None for m in grade["worst"])
    text = noughts(f"grade minimax:1 --worst 5 {CONNECT4}").stdout
    assert "quickest" not in text and "gets" not in text and "3,4" in text
    (row,) = csv.DictReader(noughts(f"grade minimax:1 --csv {CONNECT4}").stdout.splitlines())
    assert row["quickest"] == row["critical_quickest"] == ""
    assert "quickest" in noughts.error(f"grade minimax:1 --require perfect {CONNECT4}")


def test_the_two_fields_may_be_written_in_many_ways(noughts):
    rows = ["445 23", "445,23", "4,4,5 2,3", "4 4 5\t2 3", "4, 4, 5; 2, 3", '"4,4,5","2,3"']
    Path("best.txt").write_text(lines([*rows, "# a comment", ",,", "[4, 4, 5]  [2, 3]"]))
    worst = noughts.json(f"grade minimax:1 --worst 9 {CONNECT4}")["worst"]
    assert worst == [worst[0]] * 7 and worst[0]["best_moves"] == [2, 3]


def test_a_number_is_one_move_where_moves_have_two_digits(noughts):
    Path("best.txt").write_text("5,10 12\n5,10,0 13\n")
    grade = noughts.json(f"grade random --rules 4x4k4 --games 1 {LABELLED}")
    assert grade["keeps_result"] == pytest.approx(1 / 14 + 1 / 13)


@pytest.mark.parametrize(
    "row, words",
    [
        ("445", "gives no move"),
        ("445 2 3", "3 fields, where 2 are expected"),
        ("445 []", "gives no move"),
        ("445 0", "column 0, is not on the board"),
        ("445 -2", "column -2, is not on the board"),
        ("445 18", "column 8, is not on the board"),
        ("444444 34", "column 4, is not free"),
        ("1212121 3", "the game is over"),
    ],
)
def test_a_bad_line_is_named(noughts, row, words):
    Path("best.txt").write_text(f"44 4\n{row}\n")
    message = noughts.error(f"grade random {CONNECT4}")
    assert "best.txt:2: " in message and words in message


def test_columns_need_a_file(noughts):
    assert "--positions" in noughts.error("grade random --columns moves,best")
    assert "one game or position: moves" in noughts.error("grade random --columns best")


def test_the_early_connect_four_positions(noughts, reference):
    Path("best.txt").symlink_to(reference.resolve() / "connect4/early_positions.txt")
    rows = [row.split() for row in Path("best.txt").read_text().splitlines()]
    legal = [sum(moves.count(column) < 6 for column in "1234567") for moves, _ in rows]
    grade = noughts.json(f"grade random {CONNECT4}")
    assert (grade["positions"], grade["critical"]["positions"]) == (3000, 1740)
    expected = sum(len(best) / count for (_, best), count in zip(rows, legal))
    assert grade["keeps_result"] == pytest.approx(expected)


def test_a_header_and_an_empty_row_are_not_positions(noughts):
    Path("late.csv").write_text("moves,score\n0314,3\n,\n408,0\n")
    assert noughts.json("grade minimax --positions late.csv")["positions"] == 2
    Path("best.csv").write_text("board,best\nxx.oo....,2\n,,\nx........,4\n")
    grade = noughts.json("grade minimax --positions best.csv")
    assert (grade["positions"], grade["keeps_result"], grade["quickest"]) == (2, 2, None)


def test_a_score_for_each_move_needs_no_solver(noughts):
    Path("scores.csv").write_text("4,-4,-2,-2,-1,-2,-2,-4\n44,-3,-3,-2,1,0,-3,2\n")
    command = "grade random --rules connect4 --first-cell 1 --games 1 --positions scores.csv"
    grade = noughts.json(command, "--columns", "moves,score*7")
    assert grade["keeps_result"] == pytest.approx(1 + 2 / 7)


def test_openings_are_warned_of_before_the_solver_starts(noughts):
    Path("early.txt").write_text("4453\n")
    command = "grade random --rules connect4 --first-cell 1 --seed 1 --positions early.txt"
    with noughts.start(command) as process:
        warning = process.stderr.readline()
        process.kill()
    assert "1 opening, such as early.txt:1" in warning and "moves,best" in warning


def test_the_early_positions_need_no_flag_but_the_rules(noughts, reference):
    command = "grade random --rules connect4 --games 1 --positions"
    grade = noughts.json(command, reference / "connect4/early_positions.txt")
    assert (grade["positions"], grade["critical"]["positions"]) == (3000, 1740)


def test_a_run_of_columns_is_read_only_where_the_file_says_what_it_counts_from(noughts):
    def best_moves(text):
        Path("best.txt").write_text(text)
        grade = noughts.json(f"grade minimax:1 --rules connect4 --games 1 --worst 1 {LABELLED}")
        return grade["worst"][0]["best_moves"]

    assert best_moves("4453 4\n44537 1234567\n") == [3]
    assert best_moves("4453 4\n44530 0123456\n") == best_moves("4,4,5,3 4\n") == [4]
    Path("best.txt").write_text("4453\n")
    message = noughts("grade random --rules connect4 --positions best.txt", status=2).stderr
    assert "--first-cell 0" in message and "--first-cell 1" in message


@pytest.mark.parametrize("row", ["4x", "x4x", "4x 2", "4o3", "4,z", "q", "40 best"])
def test_a_mistyped_first_row_is_no_header(noughts, row):
    Path("late.txt").write_text(lines([row, "40", "408"]))
    assert "late.txt:1: " in noughts.error("grade minimax --positions late.txt")
