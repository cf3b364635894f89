"""Long runs: checkpoints, and the log as the run goes."""

import os
import re
import signal
import zlib
from pathlib import Path

import pytest
from commands import wait_until

torch = pytest.mark.torch


def version_of(path):
    return path.stat().st_mtime_ns if path.exists() else None


@pytest.fixture(scope="module")
def few_games(noughts, made):
    noughts("datagen --games 1000 --keep all --seed 1 -o", made / "few_games.csv")
    return made / "few_games.csv"


def sealed(content):
    return content + b"%08x" % zlib.crc32(content)


@pytest.mark.parametrize(
    "flags",
    [
        "--steps 30000 --symmetry augment --momentum 0.5",
        "--recipe retrograde --hidden 3 --steps 12000",
        pytest.param("--recipe fitted-q --hidden 16 --batch 64 --steps 1000", marks=torch),
        pytest.param("--recipe playout --hidden 16,16 --batch 64 --steps 1000", marks=torch),
    ],
)
@pytest.mark.unsanitized
def test_a_run_that_is_killed_twice_ends_with_the_same_bytes(noughts, games, few_games, flags):
    games = few_games if "fitted-q" in flags else games
    noughts(f"train {games} {flags} --seed 1 -o whole.json --log whole.csv")

    train = f"train {games} {flags} -o resumed.json --log resumed.csv --checkpoint run.ckpt"
    checkpoint = Path("run.ckpt")
    for seed in ("--seed 1", ""):  # The checkpoint knows its seed.
        before = version_of(checkpoint)
        with noughts.start(f"{train} {seed} --checkpoint-every 0.01") as process:
            wait_until(lambda: version_of(checkpoint) != before, process)
            process.kill()
            assert process.wait() == -signal.SIGKILL
    assert not Path("resumed.json").exists()

    noughts(train)
    assert Path("resumed.json").read_bytes() == Path("whole.json").read_bytes()
    assert Path("resumed.csv").read_text().split()[-1] == Path("whole.csv").read_text().split()[-1]


def test_the_weights_come_from_the_checkpoint(noughts, games):
    train = f"train {games} --steps 500 --seed 1 -o m.json --checkpoint run.ckpt"
    noughts(train)
    first = Path("m.json").read_bytes()
    done = noughts(f"{train} --log log.csv")
    assert "checkpoint" in done.stderr and Path("m.json").read_bytes() == first
    assert Path("log.csv").read_text() == "step,loss,accuracy\n"  # No step was left to take.


def test_a_damaged_or_foreign_checkpoint_is_refused_and_left_alone(noughts, games, second_wins):
    train = "train -o m.json --checkpoint run.ckpt --steps 50"
    noughts(train, games, "--seed", 1)
    path = Path("run.ckpt")
    good = path.read_bytes()
    assert "its --lr was 0.05, not 0.1" in noughts.error(train, games, "--lr", 0.1)
    assert "its --seed was 1, not 2" in noughts.error(train, games, "--seed", 2)
    assert "already taken 50 steps" in noughts.error(train, games, "--steps", 40)
    assert "other data" in noughts.error(train, second_wins)
    assert path.read_bytes() == good

    middle = len(good) // 2
    for content, words in [
        (good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], "fails its checksum"),
        (good[:middle], "truncated"),
        (b"my notes\n", "not a checkpoint"),
        (sealed(good[:-8].replace(b'"format_version":4', b'"format_version":3')), "older build"),
        (sealed(good[:middle]), "do not fit"),
        (sealed(good[:-8] + b"more"), "do not fit"),
        (sealed(good[:middle] + b"\xff" * 64 + good[middle + 64 : -8]), "do not fit"),
    ]:
        path.write_bytes(content)
        assert words in noughts.error(train, games)
        assert path.read_bytes() == content
    assert "two outputs" in noughts.error(f"train {games} -o m.json --checkpoint m.json")
    assert "cannot write" in noughts.error(f"train {games} -o m.json --checkpoint no/run.ckpt")


@pytest.mark.parametrize(
    "flags, steps",
    [
        ("--symmetry augment --momentum 0.5", 70),
        # Stuck from the start, so that it starts afresh just where the first run ends.
        ("--recipe retrograde --lr 0", 501),
        pytest.param("--engine autograd --momentum 0.5", 20, marks=torch),
        pytest.param("--engine autograd --momentum 0.5", 0, marks=torch),
        pytest.param("--recipe fitted-q --hidden 16 --batch 64", 20, marks=torch),
        pytest.param("--recipe playout --hidden 16,16 --batch 64", 20, marks=torch),
    ],
)
def test_more_steps_go_on_to_the_model_of_the_longer_run(noughts, games, few_games, flags, steps):
    games = games if "retrograde" in flags else few_games
    train = f"train {games} {flags} --schedule constant --seed 1 -o -"
    noughts(f"{train} --steps {steps} --checkpoint run")
    longer = noughts(f"{train} --steps {steps + 30} --checkpoint run --log log.csv").stdout
    assert longer == noughts(f"{train} --steps {steps + 30}").stdout
    assert int(Path("log.csv").read_text().split()[1].split(",")[0]) > steps // 16 * 16
    assert b"PK\x03\x04" not in Path("run").read_bytes()  # A LibTorch archive can hold code.


def test_more_steps_of_a_falling_rate_get_advice_that_works(noughts, games):
    train = f"train {games} --schedule cosine --seed 1"
    noughts(f"{train} --steps 50 --checkpoint run -o m.json")
    message = noughts.error(f"{train} --steps 80 --checkpoint run -o m.json")
    assert "Finish it with --steps 50" in message and "--from MODEL" in message
    noughts(f"{train} --steps 50 --checkpoint run -o m.json")
    assert noughts.json(f"{train} --steps 30 --from m.json --checkpoint b -o n.json")["steps"] == 30


def test_a_checkpoint_serves_one_run_at_a_time(noughts, second_wins):
    train = f"train {second_wins} --seed 1 -o m.json --steps"
    Path("link").symlink_to("run")
    with noughts.start(f"{train} 1e12 --checkpoint link --checkpoint-every 0.2") as first:
        try:
            wait_until(Path("run").exists, first)
            for name in ("run", "link", Path("run").resolve()):
                assert "in use by another run" in noughts.error(f"{train} 1 --checkpoint {name}")
        finally:
            first.kill()
    assert "has already taken" in noughts.error(f"{train} 1 --checkpoint run")
    assert sorted(os.listdir()) == ["link", "run"]


@pytest.mark.parametrize("every", [0.01, 1])
def test_a_save_that_failed_is_tried_again(noughts, second_wins, every):
    Path("disk").mkdir()
    train = f"train {second_wins} --seed 1 -o m.json --checkpoint disk/run --steps"
    with noughts.start(f"{train} 1e12 --checkpoint-every {every}") as process:
        try:
            wait_until(Path("disk/run").exists, process)
            Path("disk").rename("away")
            assert any("cannot write" in line for line in process.stderr)
            Path("disk").mkdir()
            if every < 1:
                wait_until(Path("disk/run").exists, process)
        finally:
            process.terminate()
        step = re.search(r"interrupted at step ([\d,]+)", process.stderr.read())[1]
    assert f"already taken {step} steps" in noughts.error(f"{train} 1")


@torch
@pytest.mark.parametrize("flags", ["--recipe playout --reuse 8", "--recipe fitted-q"])
def test_the_number_of_threads_changes_no_weight(noughts, few_games, flags):
    train = f"train {few_games} {flags} --steps 17 --seed 1 -o - --threads"
    assert noughts(train, 1).stdout == noughts(train, 3).stdout


def test_the_log_is_there_while_the_run_goes_on(noughts, games):
    log = Path("log.csv")
    with noughts.start(f"train {games} --steps 1e12 -o m.json --log log.csv") as process:
        wait_until(log.exists, process)
        size = log.stat().st_size
        wait_until(lambda: log.stat().st_size > size, process)
        process.kill()
    header, *rows = log.read_text().split()
    steps = [int(row.split(",")[0]) for row in rows]
    assert header == "step,loss,accuracy" and steps == sorted(set(steps))
