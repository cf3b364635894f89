"""The scale of skill. scripts/strength measures all of it; this is a small version."""

import re

import pytest
from commands import ROOT, lines

pytestmark = pytest.mark.unsanitized


def results(noughts, rules, one, other, games):
    """The share of the games that `one` wins, and its score."""
    command = f"arena {one} {other} --rules {rules} --games {games} --seed 1"
    first, second = noughts.json_lines(command)
    wins = first["first_wins"] + second["second_wins"]
    return wins / (2 * games), (wins + (first["draws"] + second["draws"]) / 2) / (2 * games)


@pytest.mark.parametrize("rules", ["connect4", "othello"])
def test_a_learner_wins_most_games_against_the_lowest(noughts, rules):
    assert results(noughts, rules, "heuristic@explore=0.5", "bundled@skill=0", 250)[0] >= 0.75


@pytest.mark.parametrize(
    "rules, skill, games",
    [
        *(("connect4", skill, 150) for skill in range(10, 101, 10)),
        ("othello", 20, 100),
        ("othello", 40, 50),
        ("gomoku", 40, 40),
    ],
)
def test_a_step_of_ten_is_felt_but_is_no_cliff(noughts, rules, skill, games):
    _, score = results(
        noughts, rules, f"bundled@skill={skill}", f"bundled@skill={skill - 10}", games
    )
    assert 0.58 <= score <= 0.88


@pytest.mark.parametrize("rules", ["checkers", "othello"])
def test_level_one_does_not_play_to_lose(noughts, rules):
    assert results(noughts, rules, "bundled@level=1", "random", 100)[1] >= 0.45


def answers(noughts, player, rules, moves, count=200):
    command = f"infer {player} --rules {rules} --seed 1 --moves - --quiet"
    return noughts(command, stdin=lines([moves] * count)).stdout.split()


@pytest.mark.parametrize(
    "rules, moves, edge",
    [
        ("connect4", "", "0|6"),
        ("connect4", "3", "0|6"),
        ("gomoku", "", r"[ao]\d+|.1|.15"),
        ("hex", "f6", r"[ak]\d+|.1|.11"),
    ],
)
def test_the_lowest_opens_in_several_ways_but_not_on_the_edge(noughts, rules, moves, edge):
    opened = set(answers(noughts, "bundled@skill=0", rules, moves))
    assert len(opened) > 1 and not any(re.fullmatch(edge, move) for move in opened)


@pytest.mark.parametrize("player", ["bundled", "heuristic", "mcts"])
def test_the_lowest_takes_a_win(noughts, player):
    assert set(answers(noughts, f"{player}@skill=0", "connect4", "0,1,0,1,0,1")) == {"0"}


def test_the_lower_skills_overlook_a_threat_more_often(noughts):
    players = (f"bundled@skill={skill}" for skill in (0, 20, 30, 40))
    blocks = [answers(noughts, player, "connect4", "0,3,0,4,0").count("0") for player in players]
    assert blocks == sorted(set(blocks)) and blocks[-1] == 200


@pytest.mark.torch
def test_it_does_not_lose_by_its_own_move(noughts):
    """In Squava, three in a row lose."""
    rules = ROOT / "rules/squava.c"
    noughts(f"train --rules {rules} --steps 1 --hidden 16,16 --seed 1 -o model.json")
    assert "c1" not in answers(noughts, "model.json@skill=0", rules, "a1 e5 b1 e3")


def test_a_level_is_every_twentieth_skill(noughts):
    for base in ("bundled", "mcts"):
        level, skill = (
            answers(noughts, f"{base}@{option}", "connect4", "3", 30)
            for option in ("level=2", "skill=40")
        )
        assert level == skill


@pytest.mark.parametrize(
    "options, cause",
    [
        ("skill=101", "from 0 to 100"),
        ("skill=5,level=1", "only one"),
        ("skill=5,nodes=9", "own search"),
    ],
)
def test_a_bad_skill_is_refused(noughts, options, cause):
    assert cause in noughts.error(f"infer bundled@{options} .........")
