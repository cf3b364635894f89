"""What each recipe makes of its data."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

ENGINES = ["fused", pytest.param("autograd", marks=pytest.mark.torch)]


def assert_perfect(grade):
    assert (grade["positions"], grade["quickest"], grade["illegal"]) == (4520, 4520, 0)
    assert grade["first"]["p_win"] == pytest.approx(191 / 192, abs=1e-12)
    assert grade["second"]["p_win"] == pytest.approx(866 / 945, abs=1e-12)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_retrograde_is_perfect_with_180_weights(noughts, engine, seed):
    games = noughts("datagen --games 20000 --keep all --seed", seed).stdout
    command = f"train - -o model.json --recipe retrograde --engine {engine} --seed {seed}"
    report = noughts.json(command, stdin=games)
    assert (report["parameters"], report["wrong"]) == (180, 0)
    assert_perfect(noughts.json("grade model.json --require perfect"))


def test_the_classic_recipe_on_its_published_data(noughts, reference):
    games = reference / "records/kanlkan_second_wins.csv"
    answers = []
    for seed in range(5):
        report = noughts.json("train -o model.json --seed", seed, games)
        counts = [report[key] for key in ("games", "examples", "steps", "parameters")]
        assert counts == [146, 542, 15000, 180]
        assert report["loss"] == pytest.approx(1.49, abs=0.07)
        answers.append(noughts.json("infer model.json [1,0,2,1,0,0,0,1,2]")["move"])
    assert answers.count(6) >= 3


@pytest.mark.torch
def test_both_engines_end_the_classic_run_alike(noughts, second_wins):
    fused, autograd = (
        noughts.json("train --seed 1 -o", name, second_wins) for name in ("m.json", "m.pt")
    )
    assert (fused["engine"], autograd["engine"]) == ("fused", "autograd")
    assert fused["steps"] == autograd["steps"] == pytest.approx(15000, abs=5)
    assert fused["loss"] == pytest.approx(autograd["loss"], abs=0.01)


def test_a_table_of_positions_is_learned_by_default_as_supervised(noughts, reference):
    report = noughts.json("train -o model.json --seed 1", reference / "positions/tictacnet.csv")
    assert (report["recipe"], report["parameters"]) == ("supervised", 180)
    assert noughts.json("grade model.json")["keeps_result"] == 4520


def test_any_players_moves_can_be_learned_from_their_table(noughts):
    noughts("export minimax -o moves.csv")
    assert noughts.json("train moves.csv -o model.json --hidden 16 --seed 1")["wrong"] == 0
    assert noughts.json("grade model.json")["quickest"] == 4520


@pytest.mark.parametrize("ending", ["json", pytest.param("pt", marks=pytest.mark.torch)])
def test_a_seed_gives_the_same_bytes_under_any_name(noughts, second_wins, ending):
    for name, seed in [("a", 1), ("other", 1), ("c", 2)]:
        noughts(f"train --steps 30 --seed {seed} -o {name}.{ending}", second_wins)
    first, same, different = (Path(f"{n}.{ending}").read_bytes() for n in ("a", "other", "c"))
    assert first == same != different


@pytest.mark.parametrize(
    "flag",
    [
        "--labels backup",
        "--encoding signed",
        "--symmetry on",
        "--mask on",
        "--init normal",
        "--boost 0.1",
        "--lr 1",
        "--momentum 0.9",
        "--batch all",
    ],
)
def test_each_flag_works_alone(noughts, second_wins, flag):
    def weights(flags):
        noughts(f"train --steps 20 --seed 1 -o model.json {flags}", second_wins)
        return json.loads(Path("model.json").read_text())["layers"]

    assert weights(flag) != weights("")


@pytest.mark.parametrize(
    "datagen, words",
    [
        ("--games 30000", "no first-player wins"),
        ("--games 30000 --keep wins", "no draws"),
        ("--games 300 --keep all", "too few games"),
    ],
)
def test_records_that_cannot_teach_defence_are_warned_of(noughts, datagen, words):
    games = noughts(f"datagen --seed 1 {datagen}").stdout
    done = noughts("train - -o model.json --recipe retrograde --hidden 32 --seed 1", stdin=games)
    assert " 0 wrong" in done.stdout
    assert words in done.stderr and "noughts datagen --games 20000 --keep all" in done.stderr


def test_good_records_get_no_warning_but_boosted_winners_do(noughts, games):
    assert noughts("train -o m.json --recipe retrograde --seed 1", games).stderr == ""
    assert "--labels winner" in noughts("train -o m.json --boost 0.1 --steps 5", games).stderr


def test_at_its_limit_it_says_how_many_are_wrong(noughts, games):
    done = noughts("train -o m.json --recipe retrograde --hidden 2 --steps 50 --json", games)
    assert f"get {json.loads(done.stdout)['wrong']} of 627 examples wrong" in done.stderr


def test_holdout_log_and_plot(noughts, games):
    name = "<b>&games.csv"
    Path(name).symlink_to(games)
    flags = "--recipe retrograde --seed 1 --holdout 0.2 --log log.csv --plot plot.svg"
    report = noughts.json(f"train -o model.json {flags}", name)
    assert (report["examples"], report["wrong"]) == (627 - 125, 0)
    assert 0.5 < report["holdout_accuracy"] < 1
    rows = list(csv.DictReader(Path("log.csv").read_text().splitlines()))
    assert int(rows[-1]["step"]) == report["steps"]
    assert float(rows[-1]["holdout_accuracy"]) == pytest.approx(report["holdout_accuracy"])
    assert float(rows[0]["loss"]) > float(rows[-1]["loss"])
    chart = ElementTree.parse("plot.svg")
    assert name in chart.find("{*}title").text
    assert len(chart.findall("{*}polyline")) == 4
