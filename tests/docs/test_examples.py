"""Each program in docs/examples works."""

import functools
import http.server
import itertools
import os
import re
import sys
import threading
from pathlib import Path

import pytest
from commands import EXAMPLES, lines, missing, need_browser, need_module, need_program, run
from consumers import STRICT
from plain_othello import OTHELLO
from plain_rules import CONNECT4, TICTACTOE

MODELS = EXAMPLES / "models"
ARDUINO = Path("/usr/share/arduino/hardware/arduino/avr")


def test_c():
    run(need_program("gcc"), "-std=c99", *STRICT, EXAMPLES / "play.c", "-o", "play", "-lm")
    *turns, ending = run("./play").stdout.splitlines()
    moves = [int(turn.split()[-1]) for turn in turns]
    assert turns == [f"{'XO'[i % 2]} plays {move}" for i, move in enumerate(moves)]
    # O is the perfect player, so X cannot have won.
    assert ending == {2: "O wins", 3: "a draw"}[TICTACTOE.result(TICTACTOE.boards_of(moves)[-1])]


def replay(rules, replies):
    """The last board and the result, where X takes the next legal cell of 0, 1, 2... in a ring."""
    typed = itertools.cycle(range(64))
    if rules is OTHELLO:
        board, side = rules.start
        while side:
            moves = rules.moves(board, side)
            move = next(cell for cell in typed if cell in moves) if side == "X" else next(replies)
            board, side = rules.play(board, side, move)
        lead = board.count("X") - board.count("O")
        return board.replace("-", "."), 1 if lead > 0 else 2 if lead < 0 else 3
    board = "." * rules.cells
    while moves := rules.moves(board):
        ours = board.count("x") == board.count("o")
        board = rules.play(board, next(m for m in typed if m in moves) if ours else next(replies))
    return board.upper(), rules.result(board)


@pytest.mark.parametrize(
    "name, rules", [("tictactoe", TICTACTOE), ("connect4", CONNECT4), ("othello", OTHELLO)]
)
def test_one_c_game_fits_all_three(noughts, name, rules):
    noughts(f"export bundled --rules {name} -o opponent.h")
    flags = ["-std=c99", "-O1", *STRICT, "-I."]
    run(need_program("gcc"), *flags, EXAMPLES / "game.c", "-o", "game", "-lm")
    text = run("./game", stdin=lines(["what?", *range(64)] * 64)).stdout

    replies = map(int, re.findall(r"O plays (\d+)\.", text))
    board, result = replay(rules, replies)
    assert list(replies) == []
    *rows, ending = re.split(r"Your move: |O plays \d+\.", text)[-1].strip().splitlines()
    assert "".join(rows).replace(" ", "") == board
    assert ending == {1: "You win!", 2: "You lose.", 3: "A draw."}[result]


def test_the_ready_made_opponent_is_what_export_writes(noughts):
    for ending in ("h", "js", "html"):
        noughts(f"export bundled -o opponent.{ending}")
    for name in ("opponent.h", "opponent.js", "opponent.d.ts", "opponent.html"):
        # The WebAssembly depends on the version of clang.
        ours, theirs = (
            re.sub('"AGFzbQ.*"', "", (folder / name).read_text()) for folder in (Path(), MODELS)
        )
        assert ours == theirs


@pytest.mark.torch
def test_python_with_torchscript():
    need_module("torch")
    done = run(sys.executable, EXAMPLES / "torchscript_player.py", MODELS / "perfect.pt")
    assert done.stdout == "move 2\n"


@pytest.mark.unsanitized
def test_python_with_onnx_runtime(noughts):
    python = os.environ.get("NOUGHTS_ONNX_PYTHON")  # Debian 12 has no ONNX Runtime.
    if not python:
        pytest.skip("NOUGHTS_ONNX_PYTHON names no Python that has onnxruntime")
    assert run(python, EXAMPLES / "onnx_player.py", MODELS / "perfect.onnx").stdout == "move 2\n"
    bot = f"cmd:{python} {EXAMPLES / 'onnx_bot.py'} {MODELS / 'perfect.onnx'}"
    noughts("grade --require perfect", bot)
    noughts("export bundled --rules connect4 -o connect4.onnx")
    assert run(python, EXAMPLES / "onnx_values.py", "connect4.onnx").stdout == "move 3\n"


@pytest.mark.torch
def test_the_classic_recipe_in_bare_libtorch(build):
    text = run(build / "tests/classic_recipe").stdout
    losses = [float(loss) for loss in re.findall(r"loss ([\d.]+)", text)]
    assert losses[0] == pytest.approx(2.1972, abs=1e-4) and losses[-1] < 1.7  # From ln 9.

    # The move is the free cell that the saved weights score highest.
    torch = need_module("torch")
    hidden, hidden_bias, output, output_bias = torch.jit.load("classic_weights.pt").parameters()
    board = torch.tensor([1.0, 0, 2, 1, 0, 0, 0, 1, 2])
    scores = (output @ (hidden @ board + hidden_bias).sigmoid() + output_bias).tolist()
    assert int(text.split()[-1]) == max((1, 4, 5, 6), key=scores.__getitem__)


@pytest.mark.unsanitized
def test_the_sketch_builds_for_an_arduino_uno():
    core = ARDUINO / "cores/arduino"
    if not core.exists():
        missing("arduino-core-avr")
    sketch = EXAMPLES / "arduino"
    assert (sketch / "perfect_int8.h").read_text() == (MODELS / "perfect_int8.h").read_text()
    parts = "main.cpp hooks.c wiring.c Print.cpp Stream.cpp WMath.cpp abi.cpp new.cpp".split()
    sources = [core / name for name in (*parts, "HardwareSerial.cpp", "HardwareSerial0.cpp")]
    flags = "-mmcu=atmega328p -DF_CPU=16000000L -std=gnu++11 -Os -w".split()
    flags += ["-ffunction-sections", "-Wl,--gc-sections"]
    includes = ["-I", core, "-I", ARDUINO / "variants/standard"]
    Path("sketch.cpp").write_text(f'#include <Arduino.h>\n#include "{sketch}/arduino.ino"\n')
    run(need_program("avr-gcc"), *flags, *includes, *sources, "sketch.cpp", "-o", "sketch.elf")
    assert 2000 < int(run("avr-size", "sketch.elf").stdout.split()[6]) < 8000


@pytest.mark.unsanitized
def test_the_web_page_plays_from_a_static_host():
    node = need_browser()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=EXAMPLES)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/web/"
        script = Path(__file__).with_name("static_page.js")
        status = run(node, script, url).stdout
        server.shutdown()
    assert status.startswith("You lose")
