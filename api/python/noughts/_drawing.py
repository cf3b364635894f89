"""Boards and grades for a notebook."""

from __future__ import annotations

import html
import re

from . import _core

_CELL = 40
# The board, a free cell, and the two sides.
_DROPS = ("#1a56b8", "#f6f5f1", "#d92f2f", "#f7cf2a")
_DISCS = ("#0c3f25", "#1d7f4b", "#16181c", "#f6f6f2")
_MARKS = ("#d8d6cf", "#f6f5f1", "#0b63b0", "#c24e00")


def board_svg(game: _core.Game) -> str:
    """Each legal move is named where it would be made."""
    cells, columns = game.cells(), game.columns()
    drops, discs = game.move_count() < len(cells), game.rules().startswith("othello")
    frame, free, *sides = _DROPS if drops else _DISCS if discs else _MARKS
    parts = [f'<rect width="100%" height="100%" fill="{frame}"/>']
    for cell, owner in enumerate(cells):
        shape = f'<rect x="-19" y="-19" width="38" height="38" rx="{19 if drops else 2}"'
        shape += f' fill="{free}"/>'
        if owner and (drops or discs):
            shape += f'<circle r="17" fill="{sides[owner - 1]}"/>'
        elif owner:
            shape += f'<text y="10" font-size="28" fill="{sides[owner - 1]}">{"-XO"[owner]}</text>'
        elif cell in game.legal_moves():
            colour = "#fff" if discs else "#566070"
            shape += f'<text y="4" font-size="12" fill="{colour}">{game.move_name(cell)}</text>'
        x, y = ((index + 0.5) * _CELL for index in reversed(divmod(cell, columns)))
        parts.append(f'<g transform="translate({x} {y})">{shape}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * _CELL}" '
        f'height="{game.rows() * _CELL}" font-family="sans-serif" text-anchor="middle">'
        f'<title>{game.board()}</title>{"".join(parts)}</svg>'
    )


def grade_html(text: str) -> str:
    """The table that `noughts grade` prints, and beneath it the rest of its report."""
    if "\nverdict " not in text:  # Matches against mcts.
        return f"<pre>{html.escape(text)}</pre>"
    table, _, rest = html.escape(text).partition("\n\n")
    rows: list[str] = []
    for line in table.splitlines():
        label, value = re.split(r"(?<=\S) {2,}", line, maxsplit=1)
        tag = "td" if rows else "th"
        left = 'style="text-align: left; white-space: pre"'
        rows.append(f"<tr><{tag} {left}>{label}</{tag}><{tag}>{value}</{tag}></tr>")
    return f'<table>{"".join(rows)}</table><pre>{rest}</pre>'
