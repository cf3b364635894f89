"""Fairy-Stockfish as a cmd: player of rules/breakthrough.c. Its argument is milliseconds a move."""

import subprocess
import sys


def mirrored(cell: str) -> str:
    """Its rows count from the bottom, and ours from the top."""
    return f"{cell[0]}{9 - int(cell[1])}"


def main() -> None:
    engine = subprocess.Popen(
        ["/usr/games/fairy-stockfish"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    assert engine.stdout is not None
    print("uci\nsetoption name UCI_Variant value breakthrough", file=engine.stdin)
    for line in sys.stdin:
        moves = " ".join(mirrored(move[:2]) + mirrored(move[3:]) for move in line.split())
        question = f"position startpos moves {moves}\ngo movetime {sys.argv[1]}"
        print(question, file=engine.stdin, flush=True)
        best = next(answer for answer in engine.stdout if answer.startswith("bestmove")).split()[1]
        print(f"{mirrored(best[:2])}-{mirrored(best[2:])}", flush=True)


if __name__ == "__main__":
    main()
