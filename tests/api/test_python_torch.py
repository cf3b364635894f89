"""import noughts, in a program that has changed PyTorch's own settings."""

import os
import sys

import pytest
from commands import need_module, run

pytestmark = pytest.mark.torch

# It runs in a process of its own, since PyTorch's settings would outlive a test.
PROGRAM = """
import contextlib
from pathlib import Path

import torch

import noughts

@contextlib.contextmanager
def float64():
    torch.set_default_dtype(torch.float64)
    yield
    torch.set_default_dtype(torch.float32)

def settings():
    modes = torch.is_grad_enabled(), torch.is_inference_mode_enabled(), torch.get_num_threads()
    return modes, (torch.ones(2, 2) @ torch.ones(2, 2)).dtype

games = noughts.random_games(300, keep="all", seed=1)

def models():
    for options in [
        dict(recipe="imitate", optimizer="adam"),
        dict(recipe="retrograde", encoding="planes"),
        dict(recipe="fitted-q", hidden=(16,), batch=64),
        dict(recipe="playout", hidden=(16, 16), batch=64),
    ]:
        player = noughts.train(games, steps=20, seed=1, **options)
        player.export("model.json")
        player.export("model.pt")
        yield Path("model.json").read_text(), Path("model.pt").read_bytes()

expected = list(models())
for name, mode in dict(
    no_grad=torch.no_grad,
    inference_mode=torch.inference_mode,
    autocast=lambda: torch.autocast("cpu"),
    float64=float64,
).items():
    with mode():
        before = settings()
        print(name, list(models()) == expected, settings() == before)
"""


def test_training_gives_the_same_models_and_leaves_the_settings_alone(build):
    need_module("torch")
    environment = {**os.environ, "PYTHONPATH": str(build / "python")}
    assert run(sys.executable, "-c", PROGRAM, env=environment).stdout.splitlines() == [
        f"{mode} True True" for mode in ("no_grad", "inference_mode", "autocast", "float64")
    ]
