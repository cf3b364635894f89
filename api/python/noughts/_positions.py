"""One position or many, in the forms that people give them, and their exact results."""

from __future__ import annotations

from typing import Any, Iterable, Optional, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._batch import Batch
from ._games import Game
from ._options import as_flags

Position = Union[Game, ArrayLike]
Positions = Union[Batch, Iterable[Game], ArrayLike]


def one_game(rules: str, board: Position, side: Optional[int]) -> _core.Game:
    if not isinstance(board, Game):
        return Game(rules, board, side)._core
    if side not in (None, board.side):
        raise _core.Error(f"side {side} is not to move in {board!r}.")
    return board._core


def many_games(rules: str, boards: Any, sides: Any) -> Optional[list[_core.Game]]:
    """None if `boards` is one position. Its rows or cells may come as a list too."""
    if isinstance(boards, (Game, str)):
        return None
    items = list(boards)
    if items and not isinstance(items[0], Game):
        start = _core.Game(rules)
        if start.is_rules_file() and isinstance(items[0], (int, np.integer)):
            return None
        size = len(items[0]) if isinstance(items[0], str) else np.size(items[0])
        is_one_row = start.rows() == 1 and len(items) == 1
        if not start.is_rules_file() and (size < start.rows() * start.columns() or is_one_row):
            return None
    each = [sides] * len(items) if np.ndim(sides) == 0 else [int(side) for side in sides]
    if len(each) != len(items):
        raise _core.Error(f"there are {len(items)} positions, and {len(each)} sides.")
    return [one_game(rules, board, side) for board, side in zip(items, each)]


def solve(
    games: Union[Game, Iterable[Game]], *, time_limit: Optional[float] = None
) -> NDArray[np.float64]:
    """What each move leads to in best play: [moves] for a Game, and [N, moves] for many.

    That is 1, 0 or -1 for the side that makes it, in Othello the final margin, and NaN for an
    illegal move. k in a row and Othello have a solver. Early on a large board it would take
    very long: Ctrl-C ends it, and so does `time_limit`, in seconds for one position, with Error.
    """
    if isinstance(games, Game):
        return solve([games], time_limit=time_limit)[0]
    items = list(games)
    if not all(isinstance(game, Game) for game in items):
        raise TypeError('solve() takes a Game, or many, as in solve(Game("connect4").play(3, 3)).')
    results = _core.solve([game._core for game in items], as_flags(time_limit=time_limit))
    return results.reshape(len(items), -1 if items else 0)
