"""Grading a player, or any function from boards to moves."""

from __future__ import annotations

import json
import os
from typing import Any, Dict, Optional, Union

from . import _core
from ._drawing import grade_html
from ._functions import BatchFunction, Checked
from ._options import Path, as_flags, has_options_of, warn_of
from ._players import Player


class Grade(Dict[str, Any]):
    """A dictionary with the keys of `noughts grade --json`, which prints as that command does."""

    def __init__(self, core: _core.Grade) -> None:
        super().__init__(json.loads(core.json()))
        self._text = core.text()

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return grade_html(self._text)


@has_options_of("grade")
def grade(
    player: Union[Player, Path, BatchFunction],
    *,
    rules: Optional[str] = None,
    input: Optional[str] = None,
    **options: object,
) -> Grade:
    """Measures a player against perfect play: on a small board, in every position.

    `player` is a Player, anything that load() takes, or a function. A function gets boards as int8
    of the shape [N, cells], and returns N moves or [N, moves] scores. On tic-tac-toe it is called
    once. Its boards are as examples() gives them for that `input`; Othello needs "signed".
    For a function of observations, in any game, see player().

    An illegal move is counted in "illegal", and named in "error". A `require` that is not met
    raises Error. A function also takes a `name`.
    """
    if isinstance(player, (str, os.PathLike)):
        core = _core.grade_named(os.fsencode(player), as_flags(rules=rules, input=input, **options))
    elif isinstance(player, Player):
        if input or (rules and _core.Game(rules).rules() != player.rules):
            raise _core.Error(f"{player!r} has its own rules and input. Leave those out.")
        core = _core.grade(player._core, as_flags(**options))
    elif callable(player):
        function = Checked(player, (-1,), _core.Game(rules or "tictactoe").move_count(), "moves")
        core = _core.grade_function(function, as_flags(rules=rules, input=input, **options))
    else:
        raise TypeError(f"a {type(player).__name__} is not a player. Pass its predict function.")
    result = Grade(core)
    warn_of(core.notes() + ([result["error"]] if "error" in result else []))
    return result
