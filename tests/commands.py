"""Runs our commands, and other people's programs, for the tests."""

import importlib
import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "docs" / "examples"
# Only so that a hang fails a test instead of stalling the run.
PATIENCE = 300


def run(*words, stdin="", status=0, **options):
    """Runs a program, and holds it to its exit status."""
    done = subprocess.run(
        [str(word) for word in words],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        **options,
    )
    assert done.returncode == status, f"{words}: status {done.returncode}\n{done.stderr}"
    return done


class Noughts:
    """The first argument of each method is split at spaces; the others are passed as they are."""

    def __init__(self, folder):
        self.program = folder / "noughts"

    def words(self, text, *more):
        return [str(word) for word in (self.program, *text.split(), *more)]

    def __call__(self, text, *more, **options):
        return run(*self.words(text, *more), **options)

    def json(self, text, *more, **options):
        return json.loads(self(text, *more, "--json", **options).stdout)

    def json_lines(self, text, *more, **options):
        lines = self(text, *more, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def error(self, text, *more, **options):
        """The last line on standard error of a command that must end in trouble."""
        message = self(text, *more, status=2, **options).stderr.splitlines()[-1]
        assert message.startswith("noughts")
        return message

    def start(self, text, *more, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(self.words(text, *more), text=True, **pipes, **options)


def lines(items):
    return "".join(f"{item}\n" for item in items)


def wait_until(fact, process):
    deadline = time.monotonic() + PATIENCE
    while not fact():
        assert process.poll() is None and time.monotonic() < deadline, process.stderr.read()
        time.sleep(0.002)


def in_terminal(words, **options):
    """Starts a program in a pseudo-terminal, as a person would."""

    def heed_signals():  # Tests that run in the background, or under nohup, ignore these.
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    return need_module("pexpect").spawn(
        words[0], words[1:], env=environment, timeout=PATIENCE, preexec_fn=heed_signals, **options
    )


def missing(what):
    """scripts/test installs every tool on Debian, and there none may be missing."""
    (pytest.fail if os.environ.get("NOUGHTS_REQUIRE_TOOLS") else pytest.skip)(f"needs {what}")


def need_program(name):
    return shutil.which(name) or missing(name)


def need_module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(f"Python's {name}")


def need_node(package=None):
    if package and not (ROOT / "tests" / "node_modules" / package).exists():
        missing(f"{package}, from 'npm ci' in tests/")
    return need_program("node")


def need_browser(program=None):
    """Node, for a script that drives a browser through tests/browser.js."""
    need_program(program or os.environ.get("NOUGHTS_BROWSER") or "chromium")
    return need_node("puppeteer-core")
