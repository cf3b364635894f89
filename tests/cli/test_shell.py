"""What every command does alike: help, statuses, pipes and safe files."""

import os
import re
import resource
import shutil
import signal
from pathlib import Path

import pytest
from commands import ROOT, run

VERBS = "datagen records train selfplay infer grade arena export play gtp".split()


@pytest.mark.parametrize("verb", VERBS)
def test_each_verb_has_help_an_example_and_a_version(noughts, verb):
    assert f"  {verb} " in noughts("--help").stdout
    text = noughts(verb, "--help").stdout
    assert "default" in text and "--rules" in text
    assert re.search(rf"Example:\s+noughts\s+{verb}", text)
    version = re.search(r"noughts VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert (
        noughts(verb, "--version").stdout == noughts("--version").stdout == f"noughts {version}\n"
    )
    assert "--help" in noughts.error(verb, "--no-such-flag")


def test_an_unknown_verb_is_trouble(noughts):
    assert "'tarin' is not a verb" in noughts.error("tarin")


def test_a_verb_whose_program_is_missing_says_so(noughts):
    done = run(shutil.copy(noughts.program, "./noughts"), "train", status=2, env={"PATH": "."})
    assert "cannot run noughts-train: No such file" in done.stderr


def test_a_drawn_seed_is_printed_and_repeats_the_run(noughts):
    first = noughts("datagen --games 50")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert noughts("datagen --games 50 --seed", seed).stdout == first.stdout


def test_a_closed_pipe_ends_a_command_quietly(noughts):
    with noughts.start("datagen --games 1e11 --seed 1") as command:
        assert command.stdout.readline().endswith("lose\n")
        command.stdout.close()
        assert command.stderr.read() == ""
        assert command.wait() == 0


@pytest.fixture
def writers(games, perfect):
    return [
        ("datagen --games 5000 --seed 1", "old.csv"),
        (f"records {games}", "old.csv"),
        (f"train {games} --steps 5 --seed 1", "old.json"),
        ("selfplay td --episodes 200 --seed 1", "old.json"),
        (f"export {perfect}", "old.h"),
    ]


def test_a_disk_that_fills_up_leaves_the_old_file_whole(noughts, writers):
    def leave_room_for_little():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    for command, name in writers:
        Path(name).write_text("precious")
        message = noughts.error(command, "-o", name, preexec_fn=leave_room_for_little)
        assert f"cannot write {name}" in message
        assert Path(name).read_text() == "precious"
    assert sorted(os.listdir()) == ["old.csv", "old.h", "old.json"]


def test_a_full_device_is_named(noughts, games):
    for command in ["datagen --games 50 --seed 1", f"train {games} --steps 1 --seed 1"]:
        assert "No space left" in noughts.error(command, "-o", "/dev/full")


def test_an_unwritable_output_is_refused_before_the_work(noughts, games):
    for command in [
        "datagen --games 1e12 -o nowhere/games.csv",
        f"train {games} --steps 1e12 -o nowhere/model.json",
        f"train {games} --steps 1e12 -o model.json --plot nowhere/curve.svg",
        "selfplay q --episodes 1e12 -o nowhere/q.json",
        "arena random random --games 1e12 --records nowhere/games.csv",
    ]:
        assert "cannot write nowhere/" in noughts.error(command)
    assert os.listdir() == []


def test_an_output_that_is_also_an_input_is_never_lost(noughts, second_wins):
    Path("games.csv").write_bytes(second_wins.read_bytes())
    os.link("games.csv", "twin.json")
    for command in [
        "records games.csv --format examples -o ./games.csv",
        "train games.csv -o twin.json",
        "train games.csv -o model.json --log games.csv",
    ]:
        assert "is also an input" in noughts.error(command)
    assert Path("games.csv").read_bytes() == second_wins.read_bytes()


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_kill_while_writing_leaves_the_old_file_and_nothing_else(noughts, games, how):
    Path("old.csv").write_text("precious")
    with noughts.start("records - -o old.csv") as command:
        command.stdin.write(games.read_text())  # More than a pipe holds, so it has begun.
        command.stdin.flush()
        command.send_signal(how)
        assert command.wait() == (-how if how == signal.SIGKILL else 128 + how)
    assert Path("old.csv").read_text() == "precious"
    assert os.listdir() == ["old.csv"]


def test_only_the_programs_hold_the_option_parser(build):
    def holds_it(path):
        return b"N3CLI3AppE" in path.read_bytes()

    libraries = list((build / "lib").glob("*.so"))
    assert len(libraries) > 10 and not any(map(holds_it, libraries))
    assert holds_it(build / "bin/noughts-train")
