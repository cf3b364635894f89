"""A game under way, and records of finished ones."""

from __future__ import annotations

import html
import os
from typing import Any, Iterator, Optional, Union, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._drawing import board_svg
from ._options import Path, as_flags, has_options_of, warn_of
from ._pickling import Pickled

_RESULTS = (None, "first", "second", "draw")


class Game(Pickled[_core.Game]):
    """A game under way. A pass is not a move: after play(), `side` says who is next.

    `rules` is a name such as "connect4" or "hex", a size such as "4x4k4", or a rules file such as
    "mygame.c". `board` is text such as "x...o...x", or an array of 0 for empty, 1 for the player
    who started and 2 for the other. For a rules file it is the moves so far, as text or a list.
    `side` is who is to move, 1 or 2. Othello's cells need it, since they do not show that.
    """

    def __init__(
        self,
        rules: Path = "tictactoe",
        board: Optional[ArrayLike] = None,
        side: Optional[int] = None,
    ) -> None:
        rules = os.fspath(rules)
        if board is None:
            if side not in (None, 1):
                raise _core.Error("side 1 starts a game. Give a board, or leave the side out.")
            self._core = _core.Game(rules)
        elif isinstance(board, str):
            self._core = _core.Game.from_board(board, rules, side)
        elif (start := _core.Game(rules)).is_rules_file():
            self._core = start
            self.play(*np.asarray(board, dtype=object).ravel())
            if side not in (None, self.side):
                raise _core.Error(f"side {side} is not to move in {self!r}.")
        else:
            cells = np.asarray(board).ravel().tolist()
            if all(cell in (-1, 0, 1, 2) for cell in cells):
                self._core = _core.Game.from_cells([int(cell) for cell in cells], side, rules)
            else:  # Such as a list of "x", "o" and None.
                self._core = _core.Game.from_board(str(cells), rules, side)

    def _read(self, data: bytes) -> _core.Game:
        return _core.Game.from_bytes(data)

    @classmethod
    def _of(cls, core: _core.Game) -> Game:
        game = cls.__new__(cls)
        game._core = core
        return game

    @property
    def rules(self) -> str:
        """The game's name."""
        return self._core.rules()

    @property
    def observation(self) -> NDArray[np.int8]:
        """[planes, rows, columns], as one game of a Batch has it."""
        return self._core.observation(self.side or 1).reshape(self._core.observation_shape())

    @property
    def cells(self) -> NDArray[np.int8]:
        """[cells], row by row from the top: 0 empty, 1 the player who started, 2 the other."""
        return np.array(self._core.cells(), dtype=np.int8)

    @property
    def board(self) -> str:
        """One line, such as "x...o...x"."""
        return self._core.board()

    @property
    def side(self) -> int:
        """Who is to move, 1 or 2; 0 once the game is over."""
        return self._core.side()

    @property
    def result(self) -> Optional[str]:
        """Who has won: "first", "second" or "draw". None while the game goes on."""
        return _RESULTS[self._core.result()]

    def legal_moves(self) -> list[int]:
        """Cells or, with gravity, columns, counted from 0."""
        return self._core.legal_moves()

    def move_name(self, move: int) -> str:
        """As people write it, such as "f5" or "a7-a6"."""
        return self._core.move_name(move)

    def play(self, *moves: int | str) -> Game:
        """Makes those moves, such as 4 or "f5", and returns this game.

        An illegal one raises Error, and then none is made.
        """
        after = self._core.copy()
        for move in moves:
            # In a rules file, text is always a name, even if it is a number.
            if (
                isinstance(move, (int, np.integer))
                and not isinstance(move, bool)
                and abs(move) < 2**31
            ):
                after.play_number(int(move))
            else:
                after.play(str(move))
        self._core = after
        return self

    def copy(self) -> Game:
        """A game that can go on without changing this one."""
        return self._of(self._core)

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()  # play() replaces the core, and never changes it.

    def __repr__(self) -> str:
        return f"Game({self.rules!r}, {self.board!r})"

    def __str__(self) -> str:
        return self._core.drawing()

    def _repr_svg_(self) -> Optional[str]:
        return board_svg(self._core) if not self._core.is_rules_file() else None

    def _repr_html_(self) -> Optional[str]:
        return None if self._repr_svg_() else f"<pre>{html.escape(str(self))}</pre>"


class Games(Pickled[_core.Games]):
    """Finished games, from random_games() or read_games(). Each item is a game's list of moves.

    A slice is Games again.
    """

    def __init__(self, core: _core.Games) -> None:
        self._core = core

    def _read(self, data: bytes) -> _core.Games:
        return _core.Games.from_bytes(data)

    @property
    def rules(self) -> str:
        """The game's name."""
        return self._core.rules()

    @property
    def results(self) -> NDArray[np.int8]:
        """For each game: 1 if the first player won, 2 if the second did, 3 for a draw."""
        return np.array([self._core.result(i) for i in range(len(self))], dtype=np.int8)

    def write(self, path: Path, *, format: Optional[str] = None, **options: object) -> None:
        """Writes CSV as `noughts records` does: "games", "wide", "examples" or "transcript"."""
        self._core.write(os.fsencode(path), as_flags(format=format, **options))

    def __len__(self) -> int:
        return self._core.size()

    @overload
    def __getitem__(self, index: int) -> list[int]:
        ...

    @overload
    def __getitem__(self, index: slice) -> Games:
        ...

    def __getitem__(self, index: Union[int, slice]) -> Union[list[int], Games]:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return Games(self._core.slice(max(chosen.start, 0), len(chosen), chosen.step))
        return self._core.moves(chosen)

    def __iter__(self) -> Iterator[list[int]]:
        return map(self._core.moves, range(len(self)))

    def __repr__(self) -> str:
        return f"<{len(self):,} games of {self.rules}>"


@has_options_of("datagen")
def random_games(count: int, **options: object) -> Games:
    """Plays `count` random games, as `noughts datagen` does.

    `keep` is "second-wins", "first-wins", "wins" or "all". Only "all" can train a perfect player.
    """
    if count < 0 or count != int(count):
        raise _core.Error(f"{count} is not a number of games.")
    core = _core.random_games(int(count), as_flags(**options))
    warn_of(core.notes())
    return Games(core)


@has_options_of("records")
def read_games(path: Path, **options: object) -> Games:
    """Reads a file of games, as `noughts records` does."""
    core = _core.read_games(os.fsencode(path), as_flags(**options))
    warn_of(core.notes())
    return Games(core)


def examples(
    games: Games, *, labels: str = "backup", input: str = "raw"
) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """Boards of the shape [N, cells], and labels of [N, moves] with a 1 for each move to learn.

    labels: "backup" has each position once, with the moves that are best by backing the games'
    results up. "winner" has each move of each game's winner.

    input: "raw" is 0 empty, 1 the player who started and 2 the other. "signed" is 1 the mover and
    -1 the opponent. "stones" is a plane of 0s and 1s for each, so [N, 2 * cells].
    """
    boards, flags, notes = _core.examples(games._core, as_flags(labels=labels, input=input))
    warn_of(notes)
    return boards, flags
