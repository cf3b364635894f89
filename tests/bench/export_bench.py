"""Compares the exported opponents' search with the product's, and prints Markdown tables."""

import statistics
import time
from pathlib import Path

from bench import HERE, output_of
from matches import json_lines, print_table

ROUNDS = 3
NODES = 200_000
# No search from these ends before its nodes do.
FIRST_MOVES = {
    "connect4": {str(move): move for move in range(7)},
    "othello": {"d3": 19, "c4": 26, "f5": 37, "e6": 44},
    "breakthrough": {
        f"{letter}7-{letter}6": (49 + at) * 64 + 40 + at for at, letter in enumerate("abcd")
    },
}
BUILDS = {"native": "-O3 -march=native", "plain": "-O2"}
JAVASCRIPT = """
import { Game } from "./opponent.mjs";
const [nodes, ...moves] = process.argv.slice(2).map(Number);
const begun = performance.now();
for (const move of moves) {
  const game = new Game();
  game.play(move);
  game.think(nodes);
}
console.log((1000 * nodes * moves.length) / (performance.now() - begun));
"""


def export(name: str) -> tuple[str, str]:
    """Returns the player, and the flag for its rules. A rules file is trained first."""
    player, rules = "bundled", f"--rules {name}"
    if name == "breakthrough":
        player, rules = "trained.json", f"--rules '{HERE}/../../rules/{name}.c'"
        output_of(f"noughts train {rules} --time 5 --seed 1 -o {player}")
    for extension in ("h", "mjs", "html"):
        output_of(f"noughts export {player} {rules} -o opponent.{extension}")
    return player, rules


def product_speed(player: str, rules: str) -> float:
    def seconds(nodes: int) -> float:
        start = time.perf_counter()
        output_of(f"noughts infer {player}@nodes={nodes} {rules} --quiet --moves - < moves.txt")
        return time.perf_counter() - start

    answers = json_lines(f"infer {player}@nodes={NODES} {rules} --moves - < moves.txt")
    return float(sum(answer["nodes"] for answer in answers) / (seconds(NODES) - seconds(1)))


def speeds() -> None:
    rows = []
    Path("bench.mjs").write_text(JAVASCRIPT)
    for name, moves in FIRST_MOVES.items():
        player, rules = export(name)
        for build, flags in BUILDS.items():
            output_of(f"cc {flags} -include opponent.h '{HERE}/export_bench.c' -o {build}")
        Path("moves.txt").write_text("\n".join(moves))
        words = " ".join(map(str, [NODES, *moves.values()]))
        commands = [*(f"./{build} {words}" for build in BUILDS), f"node bench.mjs {words}"]
        runs = [
            [product_speed(player, rules), *(float(output_of(command)) for command in commands)]
            for _ in range(ROUNDS)
        ]
        ratios = [statistics.median(run[at] / run[0] for run in runs) for at in (1, 2, 3)]
        ours = statistics.median(run[0] for run in runs)
        rows.append([name, f"{ours / 1e6:.2f} million", *(f"{ratio:.2f}×" for ratio in ratios)])
    header = ["game", "noughts, nodes a second", *(f"C, `{flags}`" for flags in BUILDS.values())]
    print_table([*header, "Node"], rows)


def sizes() -> None:
    rows = []
    Path("size.c").write_text(
        "int turn(noughts_game* game, int level, unsigned random) {"
        "  return noughts_game_play(game, noughts_game_level_move(game, level, random)); }"
    )
    for name in ("tictactoe", *FIRST_MOVES):
        export(name)
        output_of("cc -Os -c -include opponent.h size.c")
        sections = [line.split() for line in output_of("size -A size.o").splitlines()]
        code, tables, ram = (
            sum(int(row[1]) for row in sections if row and row[0].startswith(tuple(names)))
            for names in ([".text"], [".rodata"], [".data", ".bss"])
        )
        output_of(f"cc -Os -include opponent.h '{HERE}/export_bench.c' -o small -lm")
        stack = int(output_of("./small").split()[1])
        page = Path("opponent.html").stat().st_size
        rows.append([name, *(f"{size:,}" for size in (code, tables, ram, stack, page))])
    print_table(["game", "code", "constant tables", "static RAM", "stack", "`.html`"], rows)


PARTS = {f"export-{part.__name__}": part for part in (speeds, sizes)}
