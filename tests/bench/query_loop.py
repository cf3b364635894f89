"""Asks MODEL about the first COUNT boards of FILE, one at a time. Prints the loop's seconds."""

import itertools
import os
import sys
import time

import torch

CELLS = {".": 0, "x": 1, "o": 2}

torch.set_num_threads(1)
model = torch.jit.load(sys.argv[1])
with open(sys.argv[2]) as boards, open(os.devnull, "w") as moves, torch.inference_mode():
    for _ in range(10):  # TorchScript optimises during its first calls.
        model(torch.zeros(1, 9, dtype=torch.int64))
    start = time.perf_counter()
    for line in itertools.islice(boards, int(sys.argv[3])):
        board = torch.tensor([[CELLS[mark] for mark in line[:9]]])
        print(model(board).argmax().item(), file=moves)
    print(time.perf_counter() - start)
