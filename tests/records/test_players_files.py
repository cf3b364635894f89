"""Games of gomoku and checkers, as their players keep them."""

from pathlib import Path

import pytest
from commands import ROOT

TAGS = '[Event "?"]\n[Result "1-0"]\n'


def moves_in(noughts, text, name, rules):
    Path(name).write_text(text)
    return [
        line["name"] for line in noughts.json_lines(f"review mcts@nodes=1 {name} --rules {rules}")
    ]


def as_pdn(steps, whole):
    """Each turn as one word: with every cell, or only its `whole` way."""
    turns = []
    for step in steps:
        start, end = step.split("-")
        jumps = abs((int(start) - 1) // 4 - (int(end) - 1) // 4) == 2
        if jumps and turns and turns[-1][0] == "x" and turns[-1][1][-1] == start:
            turns[-1][1].append(end)
        else:
            turns.append(("x" if jumps else "-", [start, end]))
    words = [joint.join([cells[0], cells[-1]] if whole else cells) for joint, cells in turns]
    numbered = (
        f"{place // 2 + 1}. {word}" if place % 2 == 0 else word for place, word in enumerate(words)
    )
    return f"{TAGS}{' '.join(numbered)} 1-0\n\n"


@pytest.fixture(scope="module")
def checkers(noughts):
    text = noughts("datagen --rules checkers --games 40 --keep all --seed 1").stdout
    return text, [line.split(",")[:-1] for line in text.splitlines()]


@pytest.mark.parametrize("whole", [False, True])
def test_a_jump_is_read_as_its_steps(noughts, checkers, whole):
    text, games = checkers
    written = "".join(as_pdn(steps, whole) for steps in games)
    assert any(word.count("x") > 1 for word in written.split()) != whole
    Path("games.pdn").write_text(written)
    assert noughts("records games.pdn -o -").stdout == text


def test_a_jump_that_can_go_two_ways_is_refused(noughts):
    moves = "11-15 23-19 9-13 26-23 6-9 19-16 12-19 19-26 30-23 2-6 23-18 9-14 18x2"
    *before, last = moves.split()
    assert "more than one way" in noughts.error("infer random --rules checkers --moves", moves)
    noughts("infer random --rules checkers --moves", " ".join([*before, "18x11x2"]))


@pytest.mark.parametrize(
    "text",
    [
        "1. 09-13 22-18 2. 11-15! {a trade} 18x11 (2... 24-20) 3. 8x15 1/2-1/2",
        "1.9 - 13 22-18 2.11-15* 18 x 11 3.8x15 *",
        '[FEN "B:W21-32:B1,2,3,4,5,6,7,8,9,10,11,12"]\r\n'
        "1. 9-13 22-18\r\n2. 11-15 18x11 3. 8X15 2-0",
    ],
)
def test_pdn_as_people_write_it(noughts, text):
    wanted = ["9-13", "22-18", "11-15", "18-11", "8-15"]
    assert moves_in(noughts, text, "game.pdn", "checkers") == wanted


def test_a_game_that_was_set_up_is_not_taken_for_one_from_the_start(noughts):
    Path("problem.pdn").write_text('[FEN "B:W22:B11"]\n1. 11-15 22-18 *\n')
    assert "set up" in noughts.error("records problem.pdn")


@pytest.mark.parametrize(
    "name, text",
    [
        ("game.txt", TAGS + "\n1. h8 I9 2. g9 white 3. -- o15 1-0\n"),
        ("lines.txt", "h8 i9 g9 o15\n"),
    ],
)
def test_gomoku_with_a_swap_of_colours_or_as_a_plain_line(noughts, name, text):
    assert moves_in(noughts, text, name, "gomoku") == ["h8", "i9", "g9", "o15"]
    assert noughts.json("records --rules gomoku", name)["unfinished"] == 1


def test_a_row_of_our_own_that_stops_early_is_still_damaged(noughts):
    assert "unfinished" in noughts.error("records - --rules gomoku", stdin="h8,i9,g9\n")


def test_gomoku_under_other_rules_names_its_own(noughts):
    path = ROOT / "tests/records/field/gomoku.pgn"
    assert "Use --rules gomoku" in noughts.error("records", path)
    assert noughts.json("records --rules gomoku", path)["games"] == 10


@pytest.mark.torch
def test_games_that_were_resigned_serve_playouts(noughts, checkers):
    Path("games.pdn").write_text("".join(as_pdn(steps[:6], False) for steps in checkers[1][:5]))
    done = noughts("train games.pdn --steps 1 --hidden 16,16 --seed 1 -o model.json")
    assert "playout: 5 games" in done.stdout and "left out" not in done.stderr


def test_a_plain_line_may_say_that_a_player_resigned(noughts):
    assert moves_in(noughts, "c2 swap f6 resign\n", "games.txt", "hex") == ["c2", "swap", "f6"]
