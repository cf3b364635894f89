"""Times noughts.Batch against PettingZoo's Connect Four, with random legal moves.

Run it with a Python that has both: PYTHONPATH=build/python python3 tests/bench/batch_bench.py
"""

import resource
import statistics
import time
from collections.abc import Callable

import noughts
import numpy as np
from pettingzoo.classic import connect_four_v3

GAMES = 1024
RANDOM = np.random.default_rng(1)
BATCH = noughts.Batch("connect4", GAMES, seed=1)
ENV = connect_four_v3.env()


def step_ours() -> int:
    _ = BATCH.observations
    BATCH.step((RANDOM.random(BATCH.legal.shape) + BATCH.legal).argmax(1))
    return GAMES


def play_theirs() -> int:
    ENV.reset()
    steps = 0
    while not (last := ENV.last())[2]:
        legal = np.flatnonzero(last[0]["action_mask"])
        ENV.step(int(legal[int(RANDOM.random() * len(legal))]))
        steps += 1
    return steps


def steps_a_second(work: Callable[[], int], seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        steps += work()
    return steps / (time.perf_counter() - start)


def megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    rounds = [(steps_a_second(step_ours, 1), steps_a_second(play_theirs, 1)) for _ in range(3)]
    ours, theirs = (statistics.median(pair[side] for pair in rounds) for side in (0, 1))
    print(f"steps a second: Batch {ours:,.0f}, PettingZoo {theirs:,.0f}, ratio {ours / theirs:.0f}")
    before = megabytes()
    steps = 10 * steps_a_second(step_ours, 10)
    print(f"most memory: {before:.1f} MB, and {megabytes():.1f} MB after {steps:,.0f} more steps")


if __name__ == "__main__":
    main()
