"""Playing players against each other, and going through a game."""

from __future__ import annotations

import itertools
import json
import os
from typing import Any, Dict, List, Optional, Sequence, Union

from . import _core
from ._games import Game
from ._options import Path, as_flags, has_options_of, warn_of
from ._players import Player, load


def _entry(player: Union[Player, Path]) -> Union[_core.Player, bytes]:
    if isinstance(player, Player):
        return player._core
    if isinstance(player, (str, os.PathLike)):
        return os.fsencode(player)
    raise TypeError(
        f"a {type(player).__name__} is not a player. noughts.player() makes one of a function."
    )


class Arena(Dict[str, Any]):
    """It prints as `noughts arena` does. "matches" and "ratings" are the lines of its --json.

    "scores" has each player's share of the points, in the players' order, as "ratings" is.
    """

    def __init__(self, core: _core.Report, players: int) -> None:
        lines = [json.loads(line) for line in core.json.splitlines()]
        matches = [line for line in lines if "first" in line]
        sides = (
            order
            for pair in itertools.combinations(range(players), 2)
            for order in (pair, pair[::-1])
        )
        scores = [0.0] * players
        for match, (first, second) in zip(matches, sides):
            share = (match["first_wins"] + match["draws"] / 2) / match["games"]
            scores[first] += share / (2 * players - 2)
            scores[second] += (1 - share) / (2 * players - 2)
        super().__init__(
            matches=matches, ratings=[line for line in lines if "elo" in line], scores=scores
        )
        self._text = core.text

    def __str__(self) -> str:
        return self._text


@has_options_of("arena")
def arena(players: Sequence[Union[Player, Path]], *, elo: bool = True, **options: object) -> Arena:
    """Lets every pair of players play each other from both sides, and rates them.

    Each is a Player, or anything that load() takes. One that fails raises Error.
    """
    if isinstance(players, (str, Player)):
        raise TypeError('give the players as a list, as in arena([player, "mcts"]).')
    core = _core.arena([_entry(player) for player in players], as_flags(elo=elo, **options))
    warn_of(core.notes)
    return Arena(core, len(players))


class Review(List[Dict[str, Any]]):
    """The lines of `noughts review --json`. It prints as that command does, and draws its plot."""

    def __init__(self, core: _core.Report) -> None:
        super().__init__(map(json.loads, core.json.splitlines()))
        self._text, self._svg = core.text, core.svg

    def __str__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return self._svg


@has_options_of("review")
def review(
    player: Union[Player, Path],
    moves: Union[Game, str, Sequence[Union[int, str]], None] = None,
    *,
    file: Optional[Path] = None,
    **options: object,
) -> Review:
    """Goes through a game, and gives each move's value, the best move and a verdict.

    `moves` is a Game, a list of moves as Game.play() takes them, or text as for --moves. Without
    it, the game is in `file`.
    """
    if isinstance(moves, os.PathLike):
        raise TypeError("give a file of games by its keyword, as in review(player, file=path).")
    if moves is not None and not isinstance(moves, str):
        if not isinstance(moves, Game):
            known = (
                player if isinstance(player, Player) else load(player, rules=options.get("rules"))
            )
            moves = Game(known.rules).play(*moves)
        history = moves._core.history()
        if history is None:
            raise _core.Error(f"{moves!r} started from a board, so its moves are not known.")
        if options.pop("first_cell", None):
            raise _core.Error("first_cell is for text and files. A list of moves counts from 0.")
        options = {**options, "rules": options.get("rules") or moves.rules, "first_cell": 0}
        moves = " ".join(map(moves.move_name, history))
    core = _core.review(_entry(player), as_flags(moves=moves, **options), os.fsencode(file or ""))
    warn_of(core.notes)
    return Review(core)
