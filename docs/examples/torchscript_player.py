"""Asks a TorchScript model for a move: python3 torchscript_player.py models/perfect.pt"""
import sys

import torch

model = torch.jit.load(sys.argv[1])
boards = torch.tensor([[1, 1, 0, 0, 2, 0, 0, 0, 0]])  # 0 empty, 1 who started, 2 the other
probabilities = model(boards)[0]
print("move", int(probabilities.argmax()))
