"""Other people's programs as players."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest
from commands import EXAMPLES, PATIENCE


def bot(body, before=""):
    """A bot that also starts a child, and notes both process ids."""
    Path("bot.py").write_text(
        "import os, random, subprocess, sys, time\n"
        "child = subprocess.Popen(['sleep', '1000'], stdin=-3, stdout=-3, stderr=-3)\n"
        "with open('ids.new', 'w') as ids: print(os.getpid(), child.pid, file=ids)\n"
        f"os.rename('ids.new', 'ids')\n{before}\n"
        "for board in sys.stdin:\n"
        "    free = [cell for cell, mark in enumerate(board) if mark == '.']\n"
        f"    {body}\n"
    )
    return f"cmd:env -u PYTHONUNBUFFERED {sys.executable} bot.py"


def comes_true(fact):
    deadline = time.monotonic() + PATIENCE / 10
    while not fact() and time.monotonic() < deadline:
        time.sleep(0.01)
    return fact()


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def none_left():
    return comes_true(lambda: not any(map(is_running, Path("ids").read_text().split())))


def test_the_starter_bot_is_graded(noughts):
    grade = noughts.json("grade", f"cmd:{sys.executable} {EXAMPLES / 'bot.py'}")
    assert (grade["positions"], grade["illegal"], grade["consistent"]) == (4520, 0, True)
    assert grade["missed_blocks"] > 0


def test_infer_is_itself_a_bot(noughts, perfect):
    noughts("grade --require perfect", f"cmd:{noughts.program} infer {perfect}")


@pytest.mark.parametrize(
    "body, before, words",
    [
        ("time.sleep(1000)", "", "hangs"),
        ("sys.exit(3)", "", "exited with status 3"),
        ("os.kill(os.getpid(), 9)", "", "died"),
        ("print(free[0])", "", "must flush"),
        ("print(free[0], flush=True)", "print('Welcome!')", "'Welcome!'"),
        ("print(4, flush=True)", "", "cell 4 on the board '....x....', which is occupied"),
        ("print(9, flush=True)", "", "off the board"),
    ],
)
def test_a_faulty_bot_gets_its_message_and_leaves_no_process(noughts, body, before, words):
    seconds = 0.5 if words in ("hangs", "must flush") else PATIENCE
    assert words in noughts.error(f"grade --timeout {seconds}", bot(body, before))
    assert none_left()


def test_a_bot_that_answers_in_two_ways_is_flagged(noughts):
    done = noughts("grade --json", bot("print(random.choice(free), flush=True)"))
    assert "only a sample" in done.stderr and '"consistent":false' in done.stdout
    exported = noughts("export -o moves.csv", bot("print(random.choice(free), flush=True)"))
    assert "two different ways" in exported.stderr
    assert none_left()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_a_signal_takes_the_bot_along(noughts, how):
    with noughts.start("grade --timeout 1000", bot("time.sleep(1000)")) as command:
        assert comes_true(lambda: os.path.exists("ids"))
        command.send_signal(how)
        assert command.wait() == 128 + how
    assert none_left()


def test_a_signal_takes_along_any_number_of_bots(noughts):
    # Each answers until its input ends, and then lingers. The last one hangs.
    Path("bot.sh").write_text(
        'echo $$ >> ids\n[ "$1" = 69 ] || while read -r board; do\n'
        '  taken=${board%%.*}; echo "${#taken}"\ndone\nexec sleep 1000 2>&-\n'
    )
    Path("ids").touch()
    players = [f"cmd:exec sh bot.sh {number}" for number in range(70)]
    with noughts.start("arena --games 1 --timeout 1000 --startup 1000", *players) as command:
        assert comes_true(lambda: len(Path("ids").read_text().split()) == 70)
        command.terminate()
    assert none_left()


def test_starting_up_has_a_clock_of_its_own(noughts):
    slow = bot("print(free[0], flush=True)", "time.sleep(3)")
    assert noughts("infer --timeout 2 --quiet", slow, "x........").stdout == "1\n"
    assert "--startup" in noughts.error("infer --startup 0.5", slow, "x........")
