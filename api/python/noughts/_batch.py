"""Many games that move together."""

from __future__ import annotations

import operator
import os
from typing import Any, Callable, Iterator, Optional

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._games import Game
from ._options import Path, as_flags


class Batch:
    """`count` games of one kind, which each step() moves together. One that ends starts again.

    Its items are copies of its games. No step changes an array that it has returned, so
    torch.from_numpy() can take them as they are. `seed` is for random_moves().
    """

    def __init__(self, rules: Path, count: int, *, seed: Optional[int] = None) -> None:
        if isinstance(count, (str, os.PathLike)):
            raise TypeError('the rules come first, as in Batch("connect4", 1024).')
        if count < 0 or count != int(count) or count >= 2**63:
            raise _core.Error(f"{count} is not a number of games.")
        self._core = _core.Batch(os.fspath(rules), int(count), as_flags(seed=seed))
        self._shape = (len(self), *self._core.game(0).observation_shape())
        self._arrays: dict[str, NDArray[Any]] = {}

    @property
    def rules(self) -> str:
        """The game's name."""
        return self._core.game(0).rules()

    @property
    def observations(self) -> NDArray[np.int8]:
        """[N, planes, rows, columns] of 0 and 1, as each game's side to move sees it."""
        return self._until_next_step(self._core.observations).reshape(self._shape)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """[N, moves]. A move's index is its number."""
        return self._until_next_step(self._core.legal)

    @property
    def sides(self) -> NDArray[np.int8]:
        """[N]: who is to move, 1 or 2. In some games a side can move twice in a row."""
        return self._until_next_step(self._core.sides).ravel()

    def random_moves(self) -> NDArray[np.int64]:
        """[N]: a legal move for each game."""
        return self._core.random_moves().ravel()

    def step(self, moves: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Makes one move in each game, and returns the rewards and whether each has ended.

        A reward is 1, 0 or -1, for the side that moved. An illegal move raises Error, and then no
        game moves.
        """
        numbers = np.asarray(moves)
        if numbers.shape != (len(self),) or numbers.dtype.kind not in "iu":
            raise _core.Error(
                f"the moves are {numbers.dtype} of the shape {numbers.shape}. "
                f"They must be {len(self)} whole numbers."
            )
        result = self._core.step(np.ascontiguousarray(numbers, dtype=np.int64))
        self._arrays = {}
        return result

    def _until_next_step(self, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
        arrays = self._arrays
        if make.__name__ not in arrays:
            arrays[make.__name__] = make()
        return arrays[make.__name__]

    def __len__(self) -> int:
        return self._core.size()

    def __getitem__(self, index: int) -> Game:
        return Game._of(self._core.game(range(len(self))[operator.index(index)]))

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<a batch of {len(self):,} games of {self.rules}>"
