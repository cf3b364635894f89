"""Draws the charts in this folder. Run it through scripts/figures."""

import os
import statistics
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import measure

HERE = Path(__file__).resolve().parent
BLUE, RED, GREEN, PINK, GREY = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#777777"
RESULT_COLOURS = {"X wins": BLUE, "O wins": RED, "draw": GREY}
WON = ("xxx", "ooo")
KEPT = "positions in which the move keeps the result, of 4,520"


def save(figure: Any, name: str) -> None:
    figure.savefig(HERE / f"{name}.svg", bbox_inches="tight", metadata={"Date": None})


def draw_board(axes: Any, board: str, x: float = 0, y: float = 0, size: int = 22) -> None:
    """With its top left corner at (x, y), and y growing downwards."""
    for cell, mark in enumerate(board):
        left, top = x + cell % 3, y + cell // 3
        axes.add_patch(plt.Rectangle((left, top), 1, 1, fill=False, edgecolor="#999999"))
        if mark != ".":
            axes.text(left + 0.5, top + 0.55, mark.upper(), size=size, ha="center", va="center")


def frame(axes: Any, width: float, height: float) -> None:
    axes.set(xlim=(-0.1, width + 0.1), ylim=(height + 0.1, -0.1), aspect="equal")
    axes.axis("off")


def draw_lucky_winners() -> None:
    board = "x...o...x"
    games = measure.text_of("datagen --games 1000000 --seed 1")
    examples = measure.text_of("records - --format examples", games).split()
    played = Counter(int(row[-1]) for row in examples if row.startswith("1,0,0,0,2,0,0,0,1,"))
    measure.train("--recipe retrograde", 1)
    panels = {
        "What winners played": [played[cell] / played.total() for cell in range(9)],
        "What retrograde learns": measure.json_of(f"infer player.json {board}")["probabilities"],
    }
    figure, (*shaded, truth) = plt.subplots(1, 3, figsize=(9, 3.2))
    for axes, (title, shares) in zip(shaded, panels.items()):
        axes.set_title(title)
        for cell, share in enumerate(shares):
            if board[cell] == ".":
                axes.add_patch(plt.Rectangle((cell % 3, cell // 3), 1, 1, color=BLUE, alpha=share))
                axes.text(cell % 3 + 0.5, cell // 3 + 0.55, f"{share:.0%}", ha="center", size=12)
    truth.set_title("What each move leads to")
    for move in measure.json_of(f"infer minimax {board} --explain")["explain"]:
        place = (move["move"] % 3 + 0.5, move["move"] // 3 + 0.55)
        colour = RED if move["result"] == "loss" else GREEN
        truth.text(*place, move["result"], ha="center", size=12, color=colour)
    for axes in (*shaded, truth):
        draw_board(axes, board)
        frame(axes, 3, 3)
    save(figure, "lucky-winners")


def draw_backup() -> None:
    """All the games from one late position, with each position's result under it."""
    figure, axes = plt.subplots(figsize=(9, 7))
    leaves: list[str] = []

    def place(board: str, depth: int) -> tuple[float, str]:
        mover = "x" if board.count("x") == board.count("o") else "o"
        rows = [board[0:3], board[3:6], board[6:9], board[0::4], board[2:7:2]]
        winners = {line[0] for line in rows + [board[i::3] for i in range(3)] if line in WON}
        if winners or "." not in board:
            x, result = 4.5 * len(leaves), f"{winners.pop().upper()} wins" if winners else "draw"
            leaves.append(board)
        else:
            free = [cell for cell in range(9) if board[cell] == "."]
            children = [place(board[:c] + mover + board[c + 1 :], depth + 1) for c in free]
            x = statistics.mean(child_x for child_x, _ in children)
            wishes = ["X wins", "draw", "O wins"][:: 1 if mover == "x" else -1]
            result = min((child for _, child in children), key=wishes.index)
            for child_x, child in children:
                best = {"color": GREEN, "lw": 3} if child == result else {"color": "#cccccc"}
                axes.plot([x + 1.5, child_x + 1.5], [6 * depth + 4.2, 6 * depth + 5.8], **best)
        draw_board(axes, board, x, 6 * depth, 11)
        axes.text(x + 1.5, 6 * depth + 3.8, result, ha="center", color=RESULT_COLOURS[result])
        return x, result

    place("xoxoo..x.", 0)
    frame(axes, 4.5 * len(leaves) - 1.5, 22)
    save(figure, "backup")


def draw_flags() -> None:
    figure, panels = plt.subplots(1, 2, figsize=(9, 3.8), layout="constrained")
    titles = ["From imitate, adding a flag a rung", "From retrograde, undoing one flag"]
    for axes, title, rows in zip(panels, titles, [measure.ladder(), measure.one_undone()]):
        for index, counts in enumerate(rows.values()):
            median = statistics.median(counts)
            axes.plot([min(counts), max(counts)], [index, index], color=GREY)
            axes.plot(median, index, "o", color=GREEN if median == 4520 else BLUE)
            axes.text(4600, index, f"{median:,.0f}", va="center")
        axes.set_yticks(range(len(rows)), rows)
        axes.set(title=title, xlim=(2500, 4570), ylim=(len(rows) - 0.5, -0.5))
        axes.grid(axis="y", color="#eeeeee")
    figure.supxlabel(KEPT, size=10)
    save(figure, "flags")


def draw_strength() -> None:
    counts = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000]
    figure, axes = plt.subplots(figsize=(8, 4))
    for learner, colour in zip(measure.LEARNERS, [RED, GREEN, BLUE, PINK]):
        kept = [measure.strength(learner, games) for games in counts]
        axes.semilogx(counts, kept, "o-", color=colour, label=learner)
        print(learner, dict(zip(counts, kept)))
    for player, style in [("minimax", "--"), ("random", ":")]:
        level = measure.json_of(f"grade {player}")["keeps_result"]
        axes.axhline(level, color=GREY, linestyle=style, label=player, zorder=0)
    axes.set_xticks(counts[::2], [f"{games:,}" for games in counts[::2]])
    axes.set(xlabel="games seen", title=KEPT.capitalize())
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    save(figure, "strength")


def main() -> None:
    plt.switch_backend("svg")
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "noughts"})
    plt.rcParams.update({"axes.spines.top": False, "axes.spines.right": False})
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for draw in (draw_lucky_winners, draw_backup, draw_flags, draw_strength):
            draw()
        for share in (0.1, 0.2, 0.5, 0.8):
            print(f"--holdout {share}: {measure.held_out_accuracy(share):.0%}")
        print(measure.players_table())


if __name__ == "__main__":
    main()
