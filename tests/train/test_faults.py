"""Training that fails or is stopped loses nothing."""

import json
import signal
from pathlib import Path

import pytest
from commands import in_terminal

GOOD = b"6,8,3,4,2,0,lose\n"


@pytest.fixture(autouse=True)
def old_model_stays_whole(in_scratch_folder):
    Path("model.json").write_text("precious")
    yield
    assert Path("model.json").read_text() == "precious"


@pytest.mark.parametrize(
    "content, words",
    [
        (None, "No such file"),
        (b"", "empty"),
        (bytes(range(256)) * 4, "binary"),
        (GOOD + b"0,4,1,2,4,win\n", "games.csv:2: move 5 plays cell 4, which move 2 took"),
        (GOOD + b"0,3,1,4,2,5,win\n", "games.csv:2: move 6"),
        (GOOD + b"0,4,1,win\n", "games.csv:2: the game is unfinished"),
        (GOOD + b"6,8,3,4,2,0,win\n", "games.csv:2: the label 'win' contradicts"),
        (b"2,1,7,4,3,5,8,6,0,draw\n", "no game to learn from"),
    ],
    ids=range(8),
)
def test_bad_records_are_named(noughts, content, words):
    if content is not None:
        Path("games.csv").write_bytes(content)
    assert words in noughts.error("train games.csv -o model.json")


@pytest.mark.parametrize("engine", ["fused", pytest.param("autograd", marks=pytest.mark.torch)])
def test_a_loss_that_stops_being_finite(noughts, second_wins, engine):
    message = noughts.error("train -o model.json --lr 1e38 --engine", engine, second_wins)
    assert "finite" in message and "--lr" in message


@pytest.mark.parametrize(
    "flags",
    [
        "--activation relu --lr 30 --steps 300",
        pytest.param("--recipe fitted-q --hidden 8,8 --lr 3 --steps 100", marks=pytest.mark.torch),
    ],
)
def test_a_network_that_ends_up_ignoring_the_board(noughts, games, flags):
    message = noughts.error(f"train {games} {flags} --seed 1 -o model.json")
    assert "collapsed" in message and "smaller --lr" in message


@pytest.mark.torch
def test_a_playout_run_that_collapses(noughts):
    noughts("datagen --rules connect4 --games 3000 --keep all --seed 1 -o games.csv")
    train = "train games.csv --rules connect4 --recipe playout --hidden 32,16 --batch 256 --seed 1"
    message = noughts.error(f"{train} --steps 300 --lr 0.1 -o model.json")
    assert "most moves the same value" in message and "smaller --lr" in message
    noughts(f"{train} --steps 300 --lr 0.01 -o sound.json")


def test_ctrl_c_saves_beside_the_target_and_training_goes_on_from_there(noughts, second_wins):
    terminal = in_terminal(noughts.words("train -o model.json --steps 1e12 --seed 1", second_wins))
    terminal.expect(r"step [\d,]+, loss")  # The progress bar.
    terminal.kill(signal.SIGINT)
    assert b"--from model.interrupted.json" in terminal.read()
    assert terminal.wait() == 130

    def layers(name):
        return json.loads(Path(name).read_text())["layers"]

    go_on = "train --from model.interrupted.json -o next.json --steps"
    before = noughts.json(go_on, 0, second_wins)["loss"]
    assert layers("next.json") == layers("model.interrupted.json")
    assert noughts.json(go_on, 3000, second_wins)["loss"] < before


def test_from_keeps_the_shape_of_its_model(noughts, games, perfect):
    assert "--hidden" in noughts.error("train -o model.json --hidden 5 --from", perfect, games)
    report = noughts.json("train -o next.json --from", perfect, games)
    assert (report["recipe"], report["steps"], report["wrong"]) == ("retrograde", 1, 0)
