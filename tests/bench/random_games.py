"""Writes COUNT random games to FILE, with bitboards and a table of wins. Prints its seconds."""

import random
import sys
import time

LINES = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
WON = [any(marks & line == line for line in LINES) for marks in range(512)]
BITS = {str(cell): 1 << cell for cell in range(9)}


def write_games(count: int, path: str) -> None:
    cells = list(BITS)
    with open(path, "w") as file:
        for _ in range(count):
            random.shuffle(cells)
            mover, opponent, result = 0, 0, "draw"
            for length, cell in enumerate(cells, 1):
                mover, opponent = opponent, mover | BITS[cell]
                if WON[opponent]:
                    result = "win" if length % 2 else "lose"
                    break
            file.write(f"{','.join(cells[:length])},{result}\n")


start = time.perf_counter()
write_games(int(sys.argv[1]), sys.argv[2])
print(time.perf_counter() - start)
