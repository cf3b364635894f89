"""The playout recipe, and the value networks that it makes."""

import csv
import json
from pathlib import Path

import pytest
from commands import lines, need_module
from plain_othello import Othello
from plain_rules import CONNECT4, Rules, games_in

pytestmark = pytest.mark.torch

SMALL = "--recipe playout --hidden 32,16 --batch 512 --seed 1"


def games_of(noughts, rules, count=3000):
    return noughts(f"datagen --rules {rules} --games {count} --keep all --seed 1").stdout


def test_it_learns_connect_four_and_its_log_shows_that(noughts):
    command = f"train - --rules connect4 {SMALL} --steps 10000 --threads 1 --log log.csv -o m.json"
    report = noughts.json(command, stdin=games_of(noughts, "connect4"))
    assert (report["recipe"], report["steps"], report["games"]) == ("playout", 10000, 3000)
    assert report["parameters"] == (69 * 30 + 18 * 42 + 1) * 32 + 33 * 16 + 17

    rows = list(csv.DictReader(Path("log.csv").read_text().splitlines()))
    steps = [int(row["step"]) for row in rows]
    assert steps == sorted(set(steps)) and steps[-1] == 10000
    assert float(rows[-1]["strength"]) > float(rows[0]["strength"]) + 100

    arena = "arena m.json heuristic@depth=2 --openings 4 --games 200 --seed 1"
    first, second = noughts.json_lines(arena)
    assert first["first_wins"] + second["second_wins"] > 0.6 * 400


@pytest.mark.parametrize(
    "rules, name", [(CONNECT4, "connect4"), (Rules(7, 7, 5), "7x7k5"), (Rules(2, 9, 7), "2x9k7")]
)
def test_torchscript_json_and_python_give_the_same_values(noughts, rules, name):
    torch = need_module("torch")
    noughts(f"train - --rules {name} {SMALL} --steps 60 -o m.pt", stdin=games_of(noughts, name))
    noughts("export m.pt -o m.json")
    noughts("export m.json -o again.pt")
    assert Path("again.pt").read_bytes() == Path("m.pt").read_bytes()
    assert json.loads(Path("m.json").read_text())["format_version"] == 2

    games = games_in(games_of(noughts, name, 8))
    boards = [board for game in games for board in rules.boards_of(game)[:-1]]
    answers = noughts.json_lines("infer m.json", stdin=lines(boards))
    assert noughts.json_lines("infer m.pt", stdin=lines(boards)) == answers

    def for_the_mover(board):
        mover = "x" if board.count("x") == board.count("o") else "o"
        return [0 if mark == "." else 1 if mark == mover else -1 for mark in board]

    module = torch.jit.load("m.pt")
    for board, answer in zip(boards, answers, strict=True):
        moves = rules.moves(board)
        values = module(torch.tensor([for_the_mover(rules.play(board, move)) for move in moves]))
        expected = [answer["scores"][move] for move in moves]
        assert (-values).tolist() == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("size", [4, 8])
def test_torchscript_and_json_give_the_same_othello_values(noughts, size):
    torch = need_module("torch")
    rules, name = Othello(size), f"othello{size}"
    noughts(f"train - --rules {name} {SMALL} --steps 60 -o m.pt", stdin=games_of(noughts, name))
    noughts("export m.pt -o m.json")
    games = games_in(games_of(noughts, name, 256 // size**2 * 3))
    assert any(rules.passes_in(game) for game in games)
    turns = [turn for game in games for turn in rules.turns_of(game)[:-1]]
    answers = noughts.json_lines("infer m.json", stdin=lines(map(" ".join, turns)))
    module = torch.jit.load("m.pt")
    for (board, side), answer in zip(turns, answers, strict=True):
        moves = rules.moves(board, side)
        signs = {"X": 1, "O": 1, "-": 0, side: -1}
        after = [[signs[mark] for mark in rules.play(board, side, move)[0]] for move in moves]
        expected = [answer["scores"][move] for move in moves]
        assert (-module(torch.tensor(after))).tolist() == pytest.approx(expected, abs=1e-6)


def test_it_learns_to_win_the_smallest_othello_as_white(noughts):
    command = f"train - --rules othello4 {SMALL} --steps 3000 -o m.json"
    noughts(command, stdin=games_of(noughts, "othello4"))
    as_white = noughts.json_lines("arena minimax m.json --games 20 --seed 1")[0]
    assert as_white["second_wins"] == 20
    assert noughts.json("grade m.json")["second"]["p_win"] == pytest.approx(1)


@pytest.mark.parametrize("recipe", ["imitate", "retrograde", "fitted-q"])
def test_no_other_learner_takes_othello(noughts, recipe):
    train = f"train - --rules othello4 --recipe {recipe} -o m.json"
    assert "playout" in noughts.error(train, stdin=games_of(noughts, "othello4", 10))
    assert "playout" in noughts.error("selfplay q --rules othello4 -o m.json")


def test_it_goes_on_from_a_value_network(noughts, games, perfect):
    noughts(f"train {games} {SMALL} --steps 20 -o first.json")
    noughts(f"train {games} --from first.json --steps 0 -o same.json")
    first, same = (json.loads(Path(f"{name}.json").read_text()) for name in ("first", "same"))
    assert same["layers"] == first["layers"] and same["recipe"]["batch"] == 512
    train = f"train {games} -o no.json --from"
    assert "only --recipe playout" in noughts.error(f"{train} first.json --recipe imitate")
    assert "it scores moves" in noughts.error(f"{train} {perfect} --recipe playout")


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--encoding stones", "--encoding does not apply"),
        ("--holdout 0.1", "--holdout does not apply"),
        ("--hidden 9", "two hidden layers"),
        ("--batch all", "must be a number"),
        ("--lr 1e30 --steps 99", "--lr"),
    ],
)
def test_what_does_not_suit_it_is_refused(noughts, games, flags, words):
    assert words in noughts.error(f"train {games} --recipe playout -o m.json {flags}")
    assert not Path("m.json").exists()


def test_it_is_suggested_on_a_large_board_only(noughts, games):
    train = "train - --steps 1 --seed 1 -o m.json"
    connect4 = {"stdin": games_of(noughts, "connect4", 50)}
    assert "--recipe playout" in noughts(f"{train} --rules connect4", **connect4).stderr
    assert "playout" not in noughts(train, stdin=games.read_text()).stderr


def test_learners_that_need_a_small_board_point_to_it(noughts):
    train = "train - --rules connect4 --recipe retrograde --steps 1 --seed 1 -o m.json"
    assert "--recipe playout" in noughts(train, stdin=games_of(noughts, "connect4", 50)).stderr
    assert "--recipe playout" in noughts.error("selfplay q --rules connect4 --seed 1 -o q.json")
