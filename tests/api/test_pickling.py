"""Games and players in another process."""

import copy
import functools
import os
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
from commands import ROOT, run

STORED = ROOT / "tests/stored/version3"


def through_bytes(value):
    return pickle.loads(pickle.dumps(value))


copies = pytest.mark.parametrize("again", [through_bytes, copy.copy, copy.deepcopy])


@copies
def test_a_game_goes_on_apart_from_its_original(module, again):
    othello = module.Game("othello").play("f5")
    for game in (
        othello,
        module.Game("othello", othello.board),
        module.Game(board="o........"),
        module.Game("checkers").play("11-15"),
    ):
        board, other = game.board, again(game)
        assert (other.board, other.side, other.rules) == (board, game.side, game.rules)
        other.play(other.legal_moves()[0])
        assert game.board == board != other.board


@copies
def test_games_are_sliced_as_a_list_is(module, again):
    games = again(module.random_games(20, rules="checkers", keep="all", seed=1))
    for part in (slice(3, 9), slice(None, None, -3), slice(30, None), slice(-30, -40, -1)):
        assert list(games[part]) == list(games)[part]
        assert games[part].results.tolist() == games.results[part].tolist()
    assert len(games) == 20 and games[:2].rules == "checkers"


def first_free_cell(observations):
    return -np.arange(9) * np.ones((len(observations), 1))


@copies
def test_a_player_keeps_its_weights_options_and_chance(module, noughts, classic, again):
    noughts("export heuristic -o moves.csv")
    noughts("selfplay td --episodes 200 --seed 1 -o table.json")
    noughts("export -o model.pt", classic)
    players = [
        *map(
            functools.partial(module.load, seed=1),
            [
                "moves.csv",
                "table.json",
                "model.pt",
                "bundled",
                "bundled@skill=10,name=Kid",
                "mcts@nodes=5",
            ],
        ),
        module.train(module.random_games(50, seed=1), steps=5, seed=1),
        module.player(first_free_cell, nodes=20),
    ]
    for name in ("moves.csv", "table.json", "model.pt"):
        os.remove(name)
    boards = [".........", "x........", "xo.......", ".x..o..x."] * 3
    for player in players:
        other = again(player)
        assert (other.name, other.training) == (player.name, player.training)
        assert list(map(other.move, boards)) == list(map(player.move, boards))


def test_copies_of_a_player_with_no_seed_do_not_repeat_each_other(module):
    pickled, game = pickle.dumps(module.load("random", rules="gomoku")), module.Game("gomoku")
    assert len({pickle.loads(pickled).move(game) for _ in range(20)}) > 10


WORKERS = """
import multiprocessing, sys
import noughts

def ask(pair):
    return pair[0].move(pair[1])

if __name__ == "__main__":
    model, rules = sys.argv[1:]
    pair = noughts.load(model, rules=rules), noughts.Game(rules)
    with multiprocessing.get_context("spawn").Pool(1, noughts.Game, [rules]) as pool:
        print(pool.map(ask, [pair]) == [ask(pair)])
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        try:
            pool.map_async(ask, [pair]).get(60)
        except noughts.Error as error:
            print(error)
"""


def test_a_spawned_worker_plays_the_same_or_says_that_it_lacks_the_rules(module):
    Path("workers.py").write_text(WORKERS)
    done = run(sys.executable, "workers.py", STORED / "model.json", STORED / "rules.c")
    assert done.stdout.startswith("True\nthis needs the rules file")


def test_unpickling_compiles_nothing_and_says_what_to_load(module, tmp_path):
    Path("game.pickle").write_bytes(pickle.dumps(module.Game(STORED / "rules.c")))
    script = "import pickle; pickle.load(open('game.pickle', 'rb')).side"
    done = run(
        sys.executable,
        "-c",
        script,
        status=1,
        env={**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")},
    )
    assert "noughts.Error: this needs the rules file" in done.stderr and "rules.c" in done.stderr
    assert not (tmp_path / "cache").exists()
