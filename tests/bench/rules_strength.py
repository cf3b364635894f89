"""Measures training and search on rules files, and prints Markdown tables."""

import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from bench import HERE, PYTHON, output_of
from matches import json_lines, print_table, score

EXAMPLES = HERE.parent.parent / "rules"
GAMES = ["breakthrough", "pentago", "squava", "amazons"]


def rules_of(name: str) -> str:
    return f"--rules '{EXAMPLES / name}.c'"


def build_referee(name: str) -> None:
    output_of(f"cc -O2 -DRULES='\"{EXAMPLES / name}.c\"' '{HERE}/referee.c' -o {name} -lm")


def refereed(name: str, ours: str, rival: str) -> str:
    """Our score in 200 games, from two random moves and on both sides."""
    command = f"noughts infer {ours} --moves - --quiet"
    result = json.loads(output_of(f'./{name} match 100 2 1 "{command}" "{rival}"'))
    return f"{result['score']:.1%}"


def matches() -> None:
    """The referee has an MCTS of its own, and gives it ten times our mean time for a move."""
    for name in GAMES:
        output_of(f"noughts train {rules_of(name)} --time 300 -o {name}.json")
        build_referee(name)

    def row(name: str, rival: str) -> list[str]:
        ours = f"{name}.json@time=0.02 {rules_of(name)}"
        return [name, rival.split("/")[-1], refereed(name, ours, rival)]

    rivals = ["mcts:10x"] * len(GAMES) + [f"{PYTHON} {HERE}/fairy_stockfish_bot.py 20"]
    with ThreadPoolExecutor(2) as pool:
        print_table(["game", "against", "score"], list(pool.map(row, [*GAMES, GAMES[0]], rivals)))


def nodes_per_second(rules: str, starts: str) -> float:
    """With a network that has just been trained, less the time that it takes to load."""
    output_of(f"noughts train {rules} --time 5 --seed 1 -o speed.json")

    def seconds(nodes: int) -> float:
        start = time.perf_counter()
        output_of(
            f"printf '%s\\n' {starts} | noughts infer speed.json@nodes={nodes} {rules} --moves -"
        )
        return time.perf_counter() - start

    return 7 * 500_000 / (seconds(500_000) - seconds(1))


def speed() -> None:
    built_in = nodes_per_second("--rules connect4", "0 1 2 3 4 5 6")
    file = nodes_per_second(rules_of("connect4"), "a6 b6 c6 d6 e6 f6 g6")
    row = [f"{built_in / 1e6:.1f} million", f"{file / 1e6:.1f} million", f"{file / built_in:.2f}"]
    print_table(["Connect Four: nodes a second, built in", "as a rules file", "ratio"], [row])

    def speedup(name: str) -> float:
        train = f"train {rules_of(name)} --steps 1000 --seed 1 -o speed.json --threads"
        one, two = (json_lines(f"{train} {threads}")[0]["seconds"] for threads in (1, 2))
        return float(one / two)

    rows = [[name, f"{statistics.median(speedup(name) for _ in range(3)):.2f}×"] for name in GAMES]
    print_table(["game", "two threads against one"], rows)


def curve() -> None:
    """Strength against training time, in Breakthrough."""
    rules, times, rows = rules_of("breakthrough"), [3, 6, 12, 24, 48], []
    for seconds in times:
        output_of(f"noughts train {rules} --time {seconds} --seed 1 -o {seconds}.json")
    for seconds in times:
        flags = f"{rules} --openings 2 --seed 1"
        before = f"{seconds // 2}.json@nodes=300"
        against_half = (
            score(f"{seconds}.json@nodes=300", before, f"{flags} --games 100")
            if seconds > times[0]
            else ""
        )
        rows.append(
            [
                f"{seconds} s",
                score(f"{seconds}.json", "mcts@nodes=300", f"{flags} --games 50"),
                against_half,
            ]
        )
    print_table(
        [
            "training",
            "with no search, against `mcts@nodes=300`",
            "at `@nodes=300`, against the row above",
        ],
        rows,
    )


PARTS = {"rules-matches": matches, "rules-speed": speed, "rules-curve": curve}
