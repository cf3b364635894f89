"""Makes a bot of an ONNX model: noughts grade 'cmd:python3 onnx_bot.py model.onnx'"""

import sys

import numpy as np
import onnxruntime

session = onnxruntime.InferenceSession(sys.argv[1], providers=["CPUExecutionProvider"])
input_name = session.get_inputs()[0].name

for line in sys.stdin:
    # 0 empty, 1 the player who started, 2 the other. Change this to what the model expects.
    cells = np.array([".xo".index(mark) for mark in line.strip()], dtype=np.float32)
    scores = session.run(None, {input_name: cells[None]})[0].ravel()
    is_free = cells[: len(scores)] == 0
    print(np.where(is_free, scores, -np.inf).argmax(), flush=True)
