"""Asks an ONNX model for a move: python3 onnx_player.py models/perfect.onnx"""
import sys

import numpy as np
import onnxruntime

session = onnxruntime.InferenceSession(sys.argv[1], providers=["CPUExecutionProvider"])
boards = np.array([[1, 1, 0, 0, 2, 0, 0, 0, 0]], dtype=np.float32)  # 1 started, 2 is the other
probabilities = session.run(["probabilities"], {"board": boards})[0][0]
print("move", int(probabilities.argmax()))
