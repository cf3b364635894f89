"""A game as an environment of PettingZoo. Only noughts.env() imports this file."""

from __future__ import annotations

import operator
from typing import Any, Optional

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _core
from ._games import Game
from ._options import Path

_REWARDS = {"first": (1, -1), "second": (-1, 1)}


class Env(AECEnv):  # type: ignore[misc]
    """player_0 is side 1, and player_1 is side 2. `game` is the Game under way."""

    metadata = {"name": "noughts", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: Path, render_mode: Optional[str]) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise _core.Error(f'render_mode is "ansi", "human" or None, and not {render_mode!r}.')
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._start = Game(rules)
        self._shape = tuple(self._start._core.observation_shape())
        self._moves = self._start._core.move_count()
        self.action_spaces = {agent: spaces.Discrete(self._moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self._shape, np.int8),
                action_mask=spaces.Box(0, 1, (self._moves,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: Optional[int] = None, options: Optional[dict[str, Any]] = None) -> None:
        """These games have no chance, so the seed changes nothing."""
        self.game = self._start.copy()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.game.side - 1]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        side = self.possible_agents.index(agent) + 1
        mask = np.zeros(self._moves, np.int8)
        mask[self.game.legal_moves()] = side == self.game.side
        return {
            "observation": self.game._core.observation(side).reshape(self._shape),
            "action_mask": mask,
        }

    def step(self, action: Optional[int]) -> None:
        """An illegal action raises Error, and changes nothing."""
        if self.game.result:
            self._was_dead_step(action)
            return
        if action is None:
            raise _core.Error(f"the game goes on, so {self.agent_selection} must make a move.")
        self.game.play(operator.index(action))
        if self.game.result:
            self.rewards = dict(zip(self.agents, _REWARDS.get(self.game.result, (0, 0))))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[1 - self.agents.index(self.agent_selection)]
        else:
            self.agent_selection = self.agents[self.game.side - 1]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Optional[str]:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
