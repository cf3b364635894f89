"""What the scripts say and choose, with imitations of the programs that they would run."""

import os
import shutil
from pathlib import Path

import pytest
from commands import ROOT, run

pytestmark = pytest.mark.unsanitized


def imitate(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture(autouse=True)
def checkout(in_scratch_folder, monkeypatch):
    shutil.copytree(ROOT / "scripts", "scripts")
    Path("tests").symlink_to(ROOT / "tests")
    for program in ("apt-get", "sudo", "micromamba", "cmake"):
        imitate(Path("tools", program), "exit 99")
    monkeypatch.setenv("PATH", f"{Path('tools').resolve()}:{os.environ['PATH']}")


@pytest.mark.parametrize("command", ["quickstart", "quickstart --conda", "test", "site"])
def test_a_mac_is_told_what_it_can_do(command):
    imitate(Path("tools/uname"), "echo Darwin")
    message = run(*f"scripts/{command}".split(), status=2).stderr
    assert "debian:12" in message and "opponent.html" in message
    assert not {"apt", "apt.", "apt-get", "--conda"} & set(message.split())


@pytest.mark.parametrize(
    "options, recipe, games",
    [
        ("", "playout", "100000"),
        ("-- --hidden 9", "playout", "100000"),
        ("-- --recipe fitted-q", "fitted-q", "30000000"),
        ("-- --steps 5 --recipe=fitted-q", "fitted-q", "30000000"),
    ],
)
def test_connect4_trains_the_recipe_that_is_named(options, recipe, games):
    imitate(Path("build/bin/noughts"), 'echo "$@" > "$1.words"')
    imitate(Path("build/share/man/man1/noughts.1"), "")
    run("scripts/connect4", "m.json", *options.split())
    assert f"connect4 --recipe {recipe} " in Path("train.words").read_text()
    assert f"--games {games} " in Path("datagen.words").read_text()
