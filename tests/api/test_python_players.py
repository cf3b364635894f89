"""Other people's programs, modules and functions as players in Python."""

import os
import sys
from pathlib import Path

import pytest
from commands import EXAMPLES, PATIENCE, need_module, run

pytestmark = pytest.mark.torch


@pytest.fixture
def python(build):
    """Runs a script in a Python of its own, and returns the words that it prints."""

    def words_of(script):
        Path("script.py").write_text(f"import noughts, os, signal, sys\n{script}")
        environment = {**os.environ, "PYTHONPATH": str(build / "python")}
        return run(sys.executable, "script.py", env=environment).stdout.split()

    return words_of


def test_float64_scores_choose_the_move(python):
    script = """
import numpy as np
close, apart = (lambda b, step=step: 1 + step * np.arange(9) + 0 * b for step in (1e-12, 1))
print(noughts.grade(close) == noughts.grade(apart))
print(noughts.grade(lambda b: 1e300 * apart(b)) == noughts.grade(apart))
"""
    assert python(script) == ["True", "True"]


def test_a_module_for_another_input_is_stopped(python):
    torch = need_module("torch")
    holder = torch.nn.Module()
    holder.ours = torch.jit.load(str(EXAMPLES / "models/perfect.pt"))
    module = torch.jit.script(holder)
    module.define("def forward(self, x):\n    return self.ours((x > 0) + 2.0 * (x < 0))\n")
    module.save("a.pt")
    script = """
try:
    noughts.load("a.pt")
except noughts.Error as error:
    print("a.pt@input=signed" in str(error))
print(noughts.grade("a.pt", input="signed")["verdict"])
"""
    assert python(script) == ["True", "perfect"]


@pytest.mark.parametrize(
    "kind, verb, rules", [("cmd", "infer", "connect4"), ("gtp", "gtp", "othello")]
)
def test_a_forked_process_gets_a_bot_of_its_own(python, noughts, kind, verb, rules):
    command = f"{kind}:echo >> starts; exec {noughts.program} {verb} heuristic --rules {rules}"
    script = f"""
bot = noughts.load({command!r}, rules={rules!r}, timeout={PATIENCE})
own = noughts.load("heuristic", rules={rules!r})

def plays_right(seed):
    games = noughts.random_games(50, rules={rules!r}, keep="all", seed=seed)
    starts = [noughts.Game({rules!r}).play(*moves[:6]) for moves in games]
    return [bot.move(game) for game in starts] == [own.move(game) for game in starts]

print(plays_right(0), flush=True)
for seed in (1, 2, None):
    if os.fork() == 0:
        right = seed is None or plays_right(seed)
        del bot
        os._exit(0 if right else 1)
print(*(os.wait()[1] == 0 for _ in range(3)), plays_right(3))
"""
    assert python(script) == ["True"] * 5
    assert Path("starts").read_text() == "\n" * 3


@pytest.mark.parametrize("first", ["", "read -r board;"], ids=["starting", "thinking"])
def test_ctrl_c_does_not_wait_for_a_bot_and_leaves_no_answer_behind(python, noughts, first):
    # The first time, the bot presses Ctrl-C itself, and answers nothing.
    stall = f"touch ran; {first} kill -INT $PPID; exec sleep 1000"
    command = f"cmd:if [ ! -e ran ]; then {stall}; fi; exec {noughts.program} infer minimax"
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
bot = noughts.load({command!r}, timeout=1e6, startup=1e6)
try:
    bot.move("x........")
except KeyboardInterrupt:
    print(bot.move("xx..o...."))
"""
    assert python(script) == ["2"]
