"""Connect Four's columns in a run of digits, which most people count from 1."""

from pathlib import Path

import pytest

INFER = "infer heuristic --rules connect4 --moves"
ARENA = "arena heuristic heuristic --rules connect4 --openings openings.txt --records -"


@pytest.mark.parametrize("moves", ["4453", "44", "4457"])
def test_infer_asks_what_they_count_from(noughts, moves):
    assert "--first-cell 1" in noughts.error(INFER, moves)
    assert "--first-cell 1" in noughts.error(INFER, "-", stdin=moves)


def test_infer_reads_what_leaves_no_doubt(noughts):
    def columns(*words):
        board = noughts.json(INFER, *words)["board"]
        return sorted(cell % 7 for cell, mark in enumerate(board) if mark != ".")

    assert columns("4403") == [0, 3, 4, 4] and columns("4") == [4]
    assert columns("4,4,5,3") == columns("4453", "--first-cell", 0) == [3, 4, 4, 5]
    assert columns("4453", "--first-cell", 1) == [2, 3, 3, 4]


@pytest.mark.parametrize(
    "openings, start",
    [("4453\n17\n", "3,3,4,2,"), ("4453\n10\n", "4,4,5,3,"), ("4,4,5,3\n1\n", "4,4,5,3,")],
)
def test_a_file_of_openings_can_settle_it(noughts, openings, start):
    Path("openings.txt").write_text(openings)
    assert noughts(ARENA).stdout.startswith(start)


def test_a_file_that_does_not_needs_the_flag(noughts):
    Path("openings.txt").write_text("4453\n12\n")
    assert "--first-cell 1" in noughts.error(ARENA)
    assert noughts(ARENA, "--first-cell", 1).stdout.startswith("3,3,4,2,")
