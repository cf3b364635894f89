"""Measures the Connect Four players against the textbook bot, and prints Markdown tables."""

import os
import sys
import tempfile
import time
from pathlib import Path

import built_in_strength
import export_bench
import othello_strength
import rules_strength
import skill_strength
from bench import HERE, output_of
from matches import json_lines, match, print_table, score

RULES = "--rules connect4 --first-cell 1 --seed 1"
DATA = os.environ.get("NOUGHTS_REFERENCE_DATA")
FOLDER = Path(DATA or ".").resolve() / "connect4"
SOLVED = " ".join(f"--positions '{FOLDER}/Test_{name}'" for name in ("L3_R1", "L2_R1", "L2_R2"))
LATE = SOLVED if DATA else "--sample 3000"
EARLY = f"--positions '{FOLDER}/early_positions.txt' --columns moves,best"
GAMES = f"{RULES} --openings openings.txt"
QUICK_PLAYOUT = "--recipe playout --hidden 64,16 --batch 1024 --lr 0.006 --steps 5000"


def textbook(depth: int) -> str:
    return f"'cmd:./textbook {depth}'"


def kept(players: list[str], positions: str) -> list[str]:
    """For each player, the share of the critical positions in which it keeps the result."""
    grades = json_lines(f"grade {' '.join(players)} {RULES} {positions} --games 1")
    return [f"{g['critical']['keeps_result'] / g['critical']['positions']:.1%}" for g in grades]


def players() -> None:
    names = ["bundled", "bundled@nodes=20000", textbook(4), textbook(6), "heuristic@depth=4"]
    names += ["heuristic", "minimax:4"]
    early = kept(names, EARLY) if DATA else ["-"] * len(names)
    games = [score(name, textbook(6), GAMES) for name in names]
    header = ["player", "late positions", "early positions", "against the textbook bot at depth 6"]
    print_table(header, [list(row) for row in zip(names, kept(names, LATE), early, games)])


def nodes_per_second(player: str) -> str:
    """No search from so early a position ends before its count of nodes."""
    nodes, moves = 2_000_000, "1 2 3 4 5 6 7"
    start = time.perf_counter()
    output_of(f"printf '%s\\n' {moves} | noughts infer {player}@nodes={nodes} {RULES} --moves -")
    return f"{7 * nodes / (time.perf_counter() - start) / 1e6:.1f} million"


def search() -> None:
    pairs = [("bundled@time=0.005", "heuristic@time=0.005"), ("heuristic@depth=4", textbook(4))]
    print_table(["player", "against", "score"], [[*pair, score(*pair, GAMES)] for pair in pairs])
    rows = [[player, nodes_per_second(player)] for player in ("bundled", "heuristic")]
    print_table(["evaluation", "nodes a second"], rows)


def seconds_to_train(rules: str, games: int, flags: str) -> float:
    start = time.perf_counter()
    output_of(
        f"noughts datagen --rules {rules} --games {games} --keep all --seed 1 --threads 1 | "
        f"noughts train - --rules {rules} {flags} --seed 1 -o model.json"
    )
    return time.perf_counter() - start


def five_in_a_row() -> None:
    seconds = seconds_to_train("7x7k5", 100_000, QUICK_PLAYOUT)
    results = match("model.json", "heuristic@depth=2", "--openings 4 --games 500 --seed 1")
    row = [f"{seconds:.0f} s", *map(str, results)]
    print_table(["training", "wins", "draws", "losses"], [row])


def training() -> None:
    fitted_q = "--recipe fitted-q --sample 400000 --batch 2048 --lr 0.003 --steps 30000"
    runs = [(30_000_000, fitted_q), (100_000, QUICK_PLAYOUT)]
    times, rows = [], []
    for games, flags in runs:
        times.append(seconds_to_train("connect4", games, flags))
        speed = f"{times[0] / times[-1]:.0f}×"
        rows.append([f"`{flags}`", f"{times[-1]:.0f} s", speed, *kept(["model.json"], LATE)])
    print_table(["flags", "time", "speed", "late positions"], rows)


def main() -> None:
    parts = {part.__name__: part for part in (players, search)}
    parts.update({"7x7k5": five_in_a_row, "training": training, **othello_strength.PARTS})
    parts.update({**rules_strength.PARTS, **export_bench.PARTS})
    parts.update({"four-games": built_in_strength.matches, "skill": skill_strength.steps})
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"{unknown.pop()} is not one of {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        output_of(f"cc -O2 '{HERE}/textbook_connect4.c' -o textbook")
        # Every start of three moves, less the mirror images of the first.
        starts = (f"{a}{b}{c}\n" for a in "1234" for b in "1234567" for c in "1234567")
        Path("openings.txt").write_text("".join(starts))
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
