"""Learn board-game moves from random games, and grade any player exactly.

    games = noughts.random_games(20000, keep="all", seed=1)
    player = noughts.train(games, recipe="retrograde", seed=1)
    player.move("x...o...x")
    noughts.grade(player)["quickest"]

Keyword options are the flags of the commands, with _ for -. Trouble raises noughts.Error.
"""

from __future__ import annotations

import importlib.metadata
from typing import Any, Optional

from . import _core
from ._batch import Batch
from ._core import Error
from ._games import Game, Games, examples, random_games, read_games
from ._grading import Grade, grade
from ._matches import Arena, Review, arena, review
from ._options import Path as _Path
from ._players import Curve, Player, load, player, train
from ._positions import solve

__all__ = [
    "Arena",
    "Batch",
    "Curve",
    "Error",
    "Game",
    "Games",
    "Grade",
    "Player",
    "Review",
    "arena",
    "env",
    "examples",
    "grade",
    "load",
    "player",
    "random_games",
    "read_games",
    "review",
    "solve",
    "train",
]
__version__ = _core.version()


def env(rules: _Path = "tictactoe", *, render_mode: Optional[str] = None) -> Any:
    """An AEC environment of PettingZoo, which must be installed.

    Its observations are dictionaries with the "observation" of a Batch, and an "action_mask".
    """
    try:
        from ._env import Env
    except ModuleNotFoundError as error:
        raise ImportError("noughts.env needs PettingZoo: pip install pettingzoo") from error
    return Env(rules, render_mode)


def _keep_apart_from_another_torch() -> None:
    """It goes by the torch that is installed, since that may be imported later."""
    try:
        theirs = importlib.metadata.version("torch")
    except importlib.metadata.PackageNotFoundError:
        return
    ours = _core.libtorch_version()
    if ours and theirs.split(".")[:2] != ours.split(".")[:2]:
        _core.forbid_libtorch(
            f"this needs LibTorch {ours}, which cannot share a process with this Python's torch "
            f"{theirs}. Use a .json model or the noughts command, pass your own model to "
            "noughts.grade as a function, or build noughts against that torch."
        )


_keep_apart_from_another_torch()
