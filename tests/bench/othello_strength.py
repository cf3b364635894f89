"""Measures the Othello players against GRhino, and on solved endings."""

import os
from pathlib import Path

from matches import json_lines, print_table, score

RULES = "--rules othello --seed 1"
DATA = os.environ.get("NOUGHTS_REFERENCE_DATA")
FOLDER = Path(DATA or ".").resolve() / "othello"


def grhino(depth: int) -> str:
    """With no opening book, and no deeper in the ending than elsewhere."""
    return f"'gtp:/usr/games/gtp-rhino -b 0 -m {depth} -e {depth} -w {depth}'"


def players() -> None:
    openings = "--openings 8 --games 200"
    if DATA:
        Path("xot.txt").write_text("\n".join((FOLDER / "xot.txt").read_text().split()[:200]))
        openings = "--openings xot.txt"
    flags = f"{RULES} {openings} --timeout 60"
    pairs = [("bundled", 4), ("bundled@depth=4", 4), ("bundled@depth=4", 6)]
    pairs += [("heuristic@depth=4", 4), ("heuristic", 4)]
    rows = [[name, str(depth), score(name, grhino(depth), flags)] for name, depth in pairs]
    print_table(["player", "GRhino's depth", "score"], rows)


def endings() -> None:
    names = ["bundled", "bundled@depth=4", "bundled@nodes=20000", "heuristic@depth=4", "random"]
    grades = json_lines(f"grade {' '.join(names)} {RULES} --sample 2000 --games 1")
    rows = []
    for name, grade in zip(names, grades):
        kept = grade["critical"]["keeps_result"] / grade["critical"]["positions"]
        rows.append([name, f"{kept:.1%}", f"{grade['discs_lost']:.2f}"])
    print_table(["player", "keeps the result", "discs lost a move"], rows)


PARTS = {f"othello-{part.__name__}": part for part in (players, endings)}
