"""Measures the bundled networks of the built-in rules files, and prints a Markdown table."""

from concurrent.futures import ThreadPoolExecutor

from bench import HERE, output_of
from matches import print_table
from rules_strength import build_referee, refereed

MATCHES = [
    ("hex", "mcts:30000"),
    ("gomoku", "./textbook_gomoku 4"),
    ("hex", "mcts:equal"),
    ("ultimate", "mcts:equal"),
    ("checkers", "mcts:equal"),
]


def matches() -> None:
    output_of(f"cc -O2 '{HERE}/textbook_gomoku.c' -o textbook_gomoku")
    for name in dict(MATCHES):
        build_referee(name)

    def row(name: str, rival: str) -> list[str]:
        return [name, rival, refereed(name, f"bundled@time=0.02 --rules {name}", rival)]

    with ThreadPoolExecutor(2) as pool:
        print_table(["game", "against", "score"], list(pool.map(row, *zip(*MATCHES))))
