"""A run that cannot give what it seems to give is refused, with advice that works."""

import json
import os
import re
from pathlib import Path

import pytest


def follow(noughts, message):
    """Runs the datagen command of a message."""
    noughts(re.search(r"noughts (datagen .* -o games.csv)", message)[1])


@pytest.mark.parametrize(
    "keep, words", [("second-wins", "no first-player wins and no draws"), ("wins", "no draws")]
)
@pytest.mark.parametrize(
    "command",
    [
        "train some.csv --recipe retrograde -o out.json",
        "train some.csv --recipe fitted-q -o out.json",
        "records some.csv --labels backup -o out.csv",
    ],
)
def test_backing_up_needs_every_result(noughts, keep, words, command):
    noughts("datagen -o some.csv --keep", keep)
    message = noughts.error(command)
    assert words in message and "--keep all" in message and os.listdir() == ["some.csv"]


def test_a_game_that_random_play_never_draws_needs_no_draws(noughts):
    games = noughts("datagen --rules 4x4k2 --keep wins --seed 1").stdout
    noughts("train - --rules 4x4k2 --recipe retrograde --steps 1 -o m.json", stdin=games)


def test_the_plainest_commands_work_and_point_to_the_strong_recipe(noughts):
    assert "played 20,000" in noughts("datagen -o games.csv").stderr
    last = noughts("train games.csv --steps 5 -o m.json").stderr.splitlines()[-1]
    assert "copies the winners of random games" in last and "--recipe retrograde" in last
    follow(noughts, noughts.error("train games.csv --recipe retrograde -o m.json"))
    noughts("train games.csv --recipe retrograde --seed 1 -o m.json")
    assert noughts.json("grade m.json")["keeps_result"] == 4520


@pytest.mark.parametrize(
    "recipe, flag",
    [
        *(("retrograde", f"--{name} 1") for name in "lambda discount explore reuse buffer".split()),
        ("retrograde", "--sample 100"),
        ("imitate", "--discount 0.5"),
        ("fitted-q", "--lambda 0.5"),
        ("fitted-q", "--momentum 0.5"),
        ("fitted-q", "--boost 0.1"),
        ("fitted-q", "--mask off"),
    ],
)
def test_a_setting_that_would_be_ignored_is_refused(noughts, games, recipe, flag):
    message = noughts.error(f"train -o m.json --recipe {recipe} {flag}", games)
    assert f"{flag.split()[0]} does not apply" in message


def test_held_out_positions_were_never_trained_on(noughts, games, second_wins, perfect):
    assert "--holdout 0" in noughts.error("train -o m.json --holdout 0.2 --from", perfect, games)
    noughts("train -o part.json --recipe retrograde --holdout 0.2 --seed 1", games)
    go_on = "train -o m.json --from part.json --steps 0"
    assert "smaller --holdout" in noughts.error(f"{go_on} --holdout 0.3", games)
    assert "other data" in noughts.error(go_on, games, second_wins)
    assert noughts.json(f"{go_on} --holdout 0.1", games)["holdout_accuracy"] < 1
    assert "holdout_accuracy" not in noughts.json(f"{go_on} --holdout 0", games, second_wins)


@pytest.mark.parametrize("recipe", ["", "--recipe playout", "--recipe supervised"])
def test_an_othello_table_gets_advice_that_works(noughts, recipe):
    noughts("datagen --rules othello4 --games 20 --format examples --seed 1 -o table.csv")
    message = noughts.error(f"train table.csv --rules othello4 {recipe} -o m.json")
    assert "--recipe playout on games" in message and "supervised" not in message
    follow(noughts, message)


@pytest.mark.parametrize("output", ["", "-o x.h"])
@pytest.mark.parametrize("player", ["heuristic", "heuristic@depth=2"])
def test_export_advises_a_file_of_moves_only_where_it_writes_one(noughts, player, output):
    assert "FILE.csv" in noughts.error(f"export {player} {output}")
    message = noughts.error(f"export {player} --rules connect4 {output}")
    assert "csv" not in message and "bundled" in message


def test_a_row_or_two_of_each_result_is_not_enough(noughts):
    games = noughts("datagen --seed 1").stdout + "0,3,1,4,2,win\n2,1,7,4,3,5,8,6,0,draw\n"
    assert "almost no draws" in noughts.error("train - --recipe retrograde -o m.json", stdin=games)


def test_a_stored_model_that_made_a_new_split_has_no_held_out_positions(noughts, games, perfect):
    model = json.loads(perfect.read_text())
    model["recipe"].update({"holdout": 0.2, "from": "crc32 00000000"})
    Path("old.json").write_text(json.dumps(model))
    assert "--holdout 0" in noughts.error("train --from old.json -o m.json", games)


def test_first_weights_come_from_one_place(noughts, second_wins, classic):
    assert "--init" in noughts.error("train --init normal -o m.json --from", classic, second_wins)
