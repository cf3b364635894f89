"""The classic 15,000 steps in PyTorch, on a file of examples. Prints the loop's seconds."""

import sys
import time

import numpy as np
import torch

torch.set_num_threads(1)
table = torch.from_numpy(np.loadtxt(sys.argv[1], delimiter=",", dtype=np.int64))
boards, moves = table[:, :9].float(), table[:, 9].contiguous()
net = torch.nn.Sequential(torch.nn.Linear(9, 9), torch.nn.Sigmoid(), torch.nn.Linear(9, 9))
torch.nn.init.uniform_(net[0].weight, -0.1, 0.1)
torch.nn.init.ones_(net[0].bias)
torch.nn.init.zeros_(net[2].weight)
torch.nn.init.zeros_(net[2].bias)
optimizer = torch.optim.SGD(net.parameters(), lr=0.05)

start = time.perf_counter()
steps = 0
while steps < 15_000:
    order = torch.randperm(len(moves))  # No DataLoader, which would only add overhead.
    for inputs, targets in zip(boards[order].split(200), moves[order].split(200)):
        optimizer.zero_grad(set_to_none=True)
        torch.nn.functional.cross_entropy(net(inputs), targets).backward()
        optimizer.step()
        steps += 1
print(time.perf_counter() - start)
