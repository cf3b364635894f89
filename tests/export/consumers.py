"""Each export format, run by the program that a user would run it with.

A consumer takes an exported file and boards, and returns {"probabilities", "moves", "results"},
or those of them that its format offers.
"""

import json
from pathlib import Path

from commands import lines, need_module, need_node, need_program, run

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
COMPILERS = {"gcc": ["gcc", "-std=c99"], "g++": ["g++", "-x", "c++", "-std=c++11"]}

BUILDS = {
    "gcc": ["gcc", "-std=c99", "-O2"],
    "g++": ["g++", "-x", "c++", "-std=c++11", "-O2"],
    "sanitized": [
        "gcc",
        "-std=c99",
        "-O1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover",
    ],
}


def build(tool, header, source):
    """Returns the program that `source` makes with an opponent's header."""
    compiler, *flags = BUILDS[tool]
    program = header.with_suffix(f".{tool}")
    run(
        need_program(compiler),
        *flags,
        *STRICT,
        "-include",
        header,
        HERE / source,
        "-o",
        program,
        "-lm",
    )
    return program


def numbers(board):
    """An m stands for O written as -1."""
    return [{".": 0, "x": 1, "o": 2, "m": -1}[cell] for cell in board]


def torchscript(path, boards):
    torch = need_module("torch")
    rows = torch.jit.load(str(path))(torch.tensor([numbers(board) for board in boards]))
    return {"probabilities": rows.tolist()}


def opencv(path, boards):
    network = need_module("cv2").dnn.readNetFromONNX(str(path))
    numpy = need_module("numpy")
    rows = []
    for board in boards:
        network.setInput(numpy.array([numbers(board)], dtype=numpy.float32))
        rows.append(network.forward().reshape(-1).tolist())
    return {"probabilities": rows}


def onnx_in_tf32(path, boards):
    """As a graphics card runs it by default: a matrix product keeps 11 bits of each factor."""
    onnx, numpy = need_module("onnx"), need_module("numpy")
    to_array = need_module("onnx.numpy_helper").to_array

    def cut(numbers):
        return (numbers.view(numpy.uint32) + 0x1000 & 0xFFFFE000).view(numpy.float32)

    def softmax(scores):
        powers = numpy.exp(scores - scores.max(1, keepdims=True))
        return powers / powers.sum(1, keepdims=True)

    operations = {
        "Gemm": lambda x, weights, biases: cut(x) @ cut(weights).T + biases,
        "Add": numpy.add,
        "Mul": numpy.multiply,
        "Relu": lambda x: x.clip(0),
        "Sigmoid": lambda x: (1 + numpy.tanh(x / 2)) / 2,
        "Softmax": softmax,
    }
    graph = onnx.load(str(path)).graph
    wires = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    wires["board"] = numpy.array([numbers(board) for board in boards], dtype=numpy.float32)
    for step in graph.node:
        wires[step.output[0]] = operations[step.op_type](*(wires[name] for name in step.input))
    return {"probabilities": wires["probabilities"].tolist()}


def node(script, path, boards, package=None):
    cells = json.dumps([numbers(board) for board in boards])
    return json.loads(run(need_node(package), HERE / script, path, stdin=cells).stdout)


def onnx_runtime(path, boards):
    return node("onnx_consumer.js", path, boards, "onnxruntime-web")


def javascript(path, boards):
    return node("module_consumer.js", path, boards)


def compiled(compiler, path, boards, *flags):
    program, *language = COMPILERS[compiler]
    source = HERE / "header_consumer.c"
    flags = [*language, *STRICT, "-O1", *flags, "-include", path]
    run(need_program(program), *flags, source, "-o", "consumer", "-lm")
    cells = lines("".join(chr(ord("0") + cell) for cell in numbers(board)) for board in boards)
    rows = [json.loads(line) for line in run("./consumer", stdin=cells).stdout.splitlines()]
    return {key: [row[key] for row in rows] for key in rows[0]}


def gcc(path, boards):
    return compiled("gcc", path, boards)


def gxx(path, boards):
    return compiled("g++", path, boards)
