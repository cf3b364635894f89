"""Q-learning and TD learning, from outside."""

from pathlib import Path
from xml.etree import ElementTree

import pytest


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.unsanitized) for seed in range(2, 11))]
)
def test_q_has_627_positions_and_never_loses(noughts, seed):
    report = noughts.json("selfplay q -o q.json --seed", seed)
    assert (report["positions"], report["episodes"]) == (627, 200_000)
    noughts("grade q.json --require never-loses")


def test_td_loses_under_a_quarter_and_less_if_it_values_a_draw(noughts):
    def losses(flags):
        noughts(f"selfplay td -o td.json --seed 1 {flags}")
        grade = noughts.json("grade td.json")
        return [grade[side]["p_loss"] for side in ("first", "second")]

    plain = losses("")
    assert max(plain) < 0.25
    assert sum(losses("--draw-reward 0.5")) < sum(plain)


def test_exploration_decays_over_all_the_episodes(noughts):
    noughts("selfplay q -o q.json --episodes 2000 --log log.csv --plot plot.svg")
    rows = [line.split(",") for line in Path("log.csv").read_text().splitlines()]
    explore = {row[0]: row[-1] for row in rows}
    assert float(explore["1000"]) == pytest.approx(0.1**0.5, abs=0.001)
    assert float(explore["2000"]) == pytest.approx(0.1)
    assert ElementTree.parse("plot.svg").findall("{*}polyline")


def test_a_large_board_is_refused_with_the_reason(noughts):
    assert "too large for a table" in noughts.error("selfplay q -o q.json --rules connect4")
