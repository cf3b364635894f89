"""Loading, training, asking and exporting players."""

from __future__ import annotations

import json
import os
import tempfile
from typing import Any, Dict, Optional, Sequence, Union, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._functions import BatchFunction, Checked
from ._games import Games
from ._options import Path, as_flags, has_options_of, warn_of
from ._pickling import Pickled
from ._positions import Position, Positions, many_games, one_game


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


class Player(Pickled[_core.Player]):
    """Anything that chooses moves, from load(), train() or player().

    Its methods take a Game, or a board and a side as Game() does.
    """

    def __init__(self, core: _core.Player, function: Optional[Checked] = None) -> None:
        self._core = core
        self._function = function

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

    def values(
        self, board: Union[Position, Positions], side: Optional[ArrayLike] = None
    ) -> Optional[NDArray[np.float64]]:
        """[moves], with NaN for illegal ones. None unless it scores moves, as a search does.

        For a Batch, or a list or an array of positions, it is [N, moves], and `side` may be [N].
        """
        games = many_games(self.rules, board, side)
        if games is None:
            numbers = self._core.values(
                self._game(cast(Position, board), cast(Optional[int], side))
            )
            return None if numbers is None else np.array(numbers)
        rows = self._core.values_of_many(games)
        moves = (games[0] if games else _core.Game(self.rules)).move_count()
        return None if rows is None else rows.reshape(len(games), moves)

    def with_options(self, **options: object) -> Player:
        """A copy with another depth, nodes, time, skill, level, explore, input, name or seed."""
        return Player(self._core.with_options(as_flags(**options)), self._function)

    @has_options_of("export")
    def export(self, path: Path, **options: object) -> None:
        """Writes .json, .pt, .onnx, .h, .js, .html or .csv. Give time limits to load()."""
        self._core.export(os.fsencode(path), as_flags(**options))

    def _game(self, board: Position, side: Optional[int]) -> _core.Game:
        return one_game(self.rules, board, side)

    def _read(self, data: bytes) -> _core.Player:
        return _core.player_from_bytes(data, self._function)

    def __repr__(self) -> str:
        return f"<the player {self.name!r} of {self.rules}>"


@has_options_of("player")
def load(player: Path, **options: object) -> Player:
    """Any PLAYER of the commands: a file, "bundled", "heuristic", "minimax", "random" and so on.

    A .pt file or a "cmd:" player is a program, so load only what you trust.
    """
    core = _core.load(os.fsencode(player), as_flags(**options))
    warn_of(core.notes())
    return Player(core)


def player(
    function: BatchFunction, *, rules: Path = "tictactoe", gives: str = "scores", **options: object
) -> Player:
    """Makes a player of your own network, for grade(), arena() and review().

    `function` gets observations as a Batch has them, int8 of the shape [N, planes, rows, columns].

    gives: "scores" returns [N, moves], and the legal move with the highest is played. "values"
    returns what each position is worth to its side to move, [N] from -1 to 1, and the move to the
    best one is played. Values may be [N, moves] too.

    `nodes` or `time` adds a search, which asks about many positions in each call. It also takes
    `explore`, `name` and `seed`.
    """
    if not callable(function):
        raise TypeError(
            f"a {type(function).__name__} is not a function. For a file or a name, use load()."
        )
    start = _core.Game(os.fspath(rules))
    single = "values" if gives == "values" else ""
    checked = Checked(function, tuple(start.observation_shape()), start.move_count(), single)
    core = _core.function_player(checked, as_flags(rules=rules, gives=gives, **options))
    return Player(core, checked)


@has_options_of("train")
def train(games: Union[Games, Path, Sequence[Path], None] = None, **options: object) -> Player:
    """Fits a network to games, or to files of games or positions, as `noughts train` does.

    With none, it plays its own, as in train(rules="mygame.c", time=60).

    `recipe` is "imitate", "retrograde", "supervised", "fitted-q" or "playout". `from_` is a model's
    file, or a Player. Give several numbers as a list or a tuple, as in hidden=(32, 32).
    """
    with tempfile.TemporaryDirectory() as folder:
        start = options.get("from_")
        if isinstance(start, Player):
            options["from_"] = path = os.path.join(folder, "from.json")
            start.export(path)
        if games is None:
            core = _core.train_on_own_games(as_flags(**options))
        elif isinstance(games, Games):
            core = _core.train(games._core, as_flags(**options))
        else:
            files = [games] if isinstance(games, (str, os.PathLike)) else games
            core = _core.train_on_files([os.fsencode(file) for file in files], as_flags(**options))
    warn_of(core.notes())
    return Player(core)
