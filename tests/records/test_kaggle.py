"""Episodes of Kaggle's ConnectX."""

import json
from pathlib import Path

import pytest
from commands import lines

EPISODE = Path(__file__).with_name("field") / "kaggle_episode.json"
GAME = EPISODE.with_suffix(".want").read_text()
RECORDS = "records - --rules connect4"


@pytest.fixture
def episode():
    return json.loads(EPISODE.read_text())


def test_episodes_may_be_joined_and_a_forfeit_is_left_out(noughts, episode):
    forfeit = json.loads(json.dumps({**episode, "steps": episode["steps"][:4]}))
    forfeit["steps"][3][0].update(action=99, status="INVALID")
    episodes = [episode, forfeit, episode]
    for text in (lines(map(json.dumps, episodes)), json.dumps(episodes, indent=1)):
        done = noughts(f"{RECORDS} -o - --json", stdin=text)
        assert done.stdout == 2 * GAME and '"unfinished":1' in done.stderr


@pytest.mark.parametrize(
    "change, words",
    [
        ({"configuration": {"rows": 4, "columns": 5, "inarow": 4}}, "--rules 4x5k4g"),
        ({"configuration": {"rows": 9, "columns": 9, "inarow": 5}}, "noughts lacks"),
        ({"name": "halite"}, "noughts lacks"),
        ({"rewards": [1, -1]}, "contradicts"),
        ({"steps": [[1, 2], 3]}, "two agents"),
        ({"info": "x" * (17 << 20)}, "limit of 16 MiB"),
    ],
    ids=range(6),
)
def test_a_refusal_names_the_cause(noughts, episode, change, words):
    assert words in noughts.error(RECORDS, stdin=json.dumps({**episode, **change}))


def test_the_keys_may_come_in_any_order(noughts, episode):
    text = json.dumps(dict(reversed(episode.items())), indent=1)
    assert noughts(f"{RECORDS} -o -", stdin=text).stdout == GAME


def test_the_rules_that_fit_are_named(noughts):
    assert "--rules connect4" in noughts.error("records", EPISODE)
