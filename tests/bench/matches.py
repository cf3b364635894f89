"""Matches between players, and Markdown tables of the results."""

import json
from typing import Any

from bench import output_of


def json_lines(command: str) -> list[Any]:
    return [json.loads(line) for line in output_of(f"noughts {command} --json").splitlines()]


def match(player: str, rival: str, flags: str) -> tuple[int, int, int]:
    """The player's wins, draws and losses from both sides."""
    first, second = json_lines(f"arena {player} {rival} {flags} --threads 2")
    wins, draws = first["first_wins"] + second["second_wins"], first["draws"] + second["draws"]
    return wins, draws, 2 * first["games"] - wins - draws


def score(player: str, rival: str, flags: str) -> str:
    wins, draws, losses = match(player, rival, flags)
    return f"{(wins + draws / 2) / (wins + draws + losses):.1%}"


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(row)} |")
    print(flush=True)
