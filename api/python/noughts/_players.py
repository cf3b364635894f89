"""Loading, training, asking and exporting players."""

from __future__ import annotations

import json
import os
from typing import Any, Dict, Optional, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._games import Game, Games
from ._options import Path, as_flags, warn_of

Position = Union[Game, ArrayLike]
_AFTER_THE_AT = ("depth", "nodes", "time", "level", "explore", "input", "name")


class Curve(Dict[str, NDArray[np.float64]]):
    """A learning curve: an array for each column of `noughts train --log`, such as "loss"."""

    def __init__(self, csv: str, svg: str) -> None:
        header, *rows = (line.split(",") for line in csv.splitlines())
        super().__init__(zip(header, np.array(rows, dtype=np.float64).reshape(-1, len(header)).T))
        self._svg = svg

    def __repr__(self) -> str:
        return f"<a learning curve of {', '.join(self)}>"

    def _repr_svg_(self) -> str:
        return self._svg


class Player:
    """Anything that chooses moves, from load() or train().

    Its methods take a Game, or a board and a side as Game() does.
    """

    def __init__(self, core: _core.Player) -> None:
        self._core = core

    @property
    def name(self) -> str:
        """What reports call it."""
        return self._core.name()

    @property
    def rules(self) -> str:
        """The game that it plays."""
        return self._core.rules()

    @property
    def training(self) -> Optional[dict[str, Any]]:
        """The keys of `noughts train --json`, if train() made it."""
        return json.loads(self._core.training_json() or "{}") or None

    @property
    def curve(self) -> Optional[Curve]:
        """Its learning curve, if train() made it."""
        csv = self._core.curve_csv()
        return Curve(csv, self._core.curve_svg()) if csv else None

    def move(self, board: Position, side: Optional[int] = None) -> Optional[int]:
        """A cell or, with gravity, a column, counted from 0. None if the game is over."""
        return self._core.move(self._game(board, side))

    def probabilities(
        self, board: Position, side: Optional[int] = None
    ) -> Optional[NDArray[np.float64]]:
        """[moves], with 0 for illegal ones. None unless it is a network that has them."""
        numbers = self._core.probabilities(self._game(board, side))
        return None if numbers is None else np.array(numbers)

    def values(self, board: Position, side: Optional[int] = None) -> Optional[NDArray[np.float64]]:
        """[moves], with NaN for illegal ones. None unless it scores moves, as a search does."""
        numbers = self._core.values(self._game(board, side))
        return None if numbers is None else np.array(numbers)

    def with_options(self, **options: object) -> Player:
        """The same player with depth, nodes, time, level, explore, input, name or seed."""
        return Player(self._core.with_options(as_flags(**options)))

    def export(self, path: Path, **options: object) -> None:
        """Writes .json, .pt, .onnx, .h, .js, .html or .csv. Options: format, name, int8, force."""
        self._core.export(os.fsencode(path), as_flags(**options))

    def _game(self, board: Position, side: Optional[int]) -> _core.Game:
        if not isinstance(board, Game):
            return Game(self.rules, board, side)._core
        if side not in (None, board.side):
            raise _core.Error(f"side {side} is not to move in {board!r}.")
        return board._core

    def __repr__(self) -> str:
        return f"<the player {self.name!r} of {self.rules}>"


def load(player: Path, *, rules: Optional[str] = None, **options: object) -> Player:
    """Any PLAYER of the commands: a file, "bundled", "heuristic", "minimax", "random" and so on.

    Options: those of Player.with_options, and time_limit, timeout and startup. A .pt file or a
    "cmd:" player is a program, so load only what you trust.
    """
    name = os.fspath(player)
    after = as_flags(**{key: options.pop(key, None) for key in _AFTER_THE_AT})
    if after:
        has_options = "@" in name and not os.path.exists(name)
        name += ("," if has_options else "@") + ",".join(map("=".join, after.items()))
    core = _core.load(os.fsencode(name), as_flags(rules=rules, **options))
    warn_of(core.notes())
    return Player(core)


def train(
    games: Games, *, recipe: str = "imitate", seed: Optional[int] = None, **options: object
) -> Player:
    """Fits a network to `games`, as `noughts train` does for a .json model.

    `recipe` is "imitate", "retrograde", "fitted-q" or "playout". Options: steps, epochs, holdout,
    threads, and all that a recipe sets, such as hidden=(32, 32), lr=0.1 or lambda_=0.5.
    """
    core = _core.train(games._core, as_flags(recipe=recipe, seed=seed, **options))
    warn_of(core.notes())
    return Player(core)
