"""noughts.env, against PettingZoo where that is installed, and against a stand-in everywhere."""

import sys
import types

import numpy as np
import pytest
from rules_files import EXAMPLE

GAMES = ["tictactoe", "othello", EXAMPLE["amazons"]]


@pytest.mark.parametrize("rules", GAMES)
def test_pettingzoos_own_tests_pass(module, rules):
    theirs = pytest.importorskip("pettingzoo.test")
    theirs.api_test(module.env(rules), num_cycles=200)
    theirs.seed_test(lambda: module.env(rules))


@pytest.fixture
def env(module, monkeypatch):
    class AECEnv:
        def _was_dead_step(self, action):
            assert action is None
            self.agents.remove(self.agent_selection)
            self.agent_selection = (self.agents or [None])[0]

    spaces = types.SimpleNamespace(
        Discrete=int, Dict=dict, Box=lambda low, high, shape, kind: shape
    )
    monkeypatch.setitem(sys.modules, "pettingzoo", types.SimpleNamespace(AECEnv=AECEnv))
    monkeypatch.setitem(sys.modules, "gymnasium", types.SimpleNamespace(spaces=spaces))
    monkeypatch.delitem(sys.modules, "noughts._env", raising=False)
    yield module.env
    sys.modules.pop("noughts._env", None)


@pytest.mark.parametrize("rules", GAMES)
def test_agents_follow_the_game_and_get_its_result(module, env, rules):
    random, played = np.random.default_rng(1), env(rules)
    for _ in range(3):
        played.reset(seed=1)
        game = module.Game(rules)
        while game.side:
            mover, other = played.agents[game.side - 1], played.agents[2 - game.side]
            assert played.agent_selection == mover and not any(played.terminations.values())
            seen, unseen = played.observe(mover), played.observe(other)
            assert {key: array.shape for key, array in seen.items()} == played.observation_space(
                mover
            )
            assert (seen["observation"] == game.observation).all()
            assert (unseen["observation"][0] == game.observation[1]).all()
            assert np.flatnonzero(seen["action_mask"]).tolist() == game.legal_moves()
            assert not unseen["action_mask"].any()
            move = random.choice(game.legal_moves())
            played.step(move)
            game.play(move)
        first = {"first": 1, "second": -1, "draw": 0}[game.result]
        assert (
            played.rewards == played._cumulative_rewards == {"player_0": first, "player_1": -first}
        )
        for _ in range(2):
            assert played.terminations[played.agent_selection]
            played.step(None)
        assert played.agents == []


def test_an_illegal_action_changes_nothing(module, env):
    played = env("tictactoe", render_mode="ansi")
    played.step(4)
    for action in (4, 9, None):
        with pytest.raises(module.Error):
            played.step(action)
    assert played.agent_selection == "player_1" and played.render() == str(module.Game().play(4))


def test_without_pettingzoo_only_env_is_missing(module, monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "noughts._env", raising=False)
    with pytest.raises(ImportError, match="pip install pettingzoo"):
        module.env("connect4")
