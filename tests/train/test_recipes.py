"""What each recipe makes of its data."""

import csv
import json
import re
import statistics
from pathlib import Path
from xml.etree import ElementTree

import plain_training
import pytest
from commands import lines
from plain_rules import games_in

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


@pytest.mark.unsanitized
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


def trained_layers(noughts, records, flags):
    noughts(f"train - --seed 1 -o model.json {flags}", stdin=records)
    return json.loads(Path("model.json").read_text())["layers"]


@pytest.fixture(scope="module")
def few_wins(second_wins):
    """So few games that every batch holds all their examples."""
    return lines(second_wins.read_text().splitlines()[:30])


@pytest.fixture
def assert_descends(noughts):
    """Holds a run with `flag` to the same steps in plain Python, from the same first weights."""

    def check(flag, records, examples, steps=3, **settings):
        start = trained_layers(noughts, records, "--steps 1 --lr 0")
        layers = trained_layers(noughts, records, f"--steps {steps} {flag}")
        expected = plain_training.descend(start, examples, steps, **settings)
        assert plain_training.parameters_of(layers) == pytest.approx(expected, abs=1e-6)

    return check


@pytest.mark.parametrize(
    "flag, settings",
    [
        ("", {}),
        ("--encoding signed", {"encode": plain_training.signed}),
        ("--mask on", {"mask": True}),
        ("--boost 0.1", {"boost": 0.1}),
        ("--lr 1", {"lr": 1}),
        ("--momentum 0.9", {"momentum": 0.9}),
    ],
)
def test_each_flag_works_alone(assert_descends, few_wins, flag, settings):
    assert_descends(flag, few_wins, plain_training.winners_moves(games_in(few_wins)), **settings)


def test_batch_all_steps_on_every_example(assert_descends, second_wins):
    records = second_wins.read_text()
    examples = plain_training.winners_moves(games_in(records))
    assert len(examples) > 200  # The default batch.
    assert_descends("--batch all", records, examples)


def test_symmetry_on_learns_each_board_in_one_orientation(assert_descends, few_wins):
    played = plain_training.winners_moves(games_in(few_wins))
    examples = [plain_training.in_standard_orientation(*example) for example in played]
    assert_descends("--symmetry on", few_wins, examples)


def test_labels_backup_learns_the_best_moves_seen(assert_descends, games):
    records = lines(games.read_text().splitlines()[:25])
    examples = plain_training.backed_up_moves(games_in(records))
    assert_descends("--labels backup", records, examples, steps=1)


def test_init_normal_draws_weights_with_a_deviation_of_a_half(noughts, few_wins):
    layers = trained_layers(noughts, few_wins, "--steps 1 --lr 0 --init normal --hidden 200")
    for layer in layers:
        values = plain_training.parameters_of([layer])
        assert statistics.mean(values) == pytest.approx(0, abs=0.04)
        assert statistics.stdev(values) == pytest.approx(0.5, abs=0.03)
        assert statistics.mean(abs(v) < 0.5 for v in values) == pytest.approx(0.683, abs=0.04)


def test_too_few_games_show_in_the_summary(noughts):
    games = noughts("datagen --seed 1 --games 300 --keep all").stdout
    done = noughts("train - -o model.json --recipe retrograde --hidden 32 --seed 1", stdin=games)
    assert re.search(r" 0 wrong but [\d,]+ legal moves never seen", done.stdout)
    assert "noughts datagen --games 20000 --keep all" in done.stderr


def test_good_records_get_no_note_but_boosted_winners_do(noughts, games):
    assert noughts("train -o m.json --recipe retrograde --seed 1", games).stderr == ""
    assert "does harm" in noughts("train -o m.json --boost 0.1 --steps 5", games).stderr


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
