"""Long runs: checkpoints, and the log as the run goes."""

import signal
from pathlib import Path

import pytest
from commands import wait_until

torch = pytest.mark.torch


def version_of(path):
    return path.stat().st_mtime_ns if path.exists() else None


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
def test_a_run_that_is_killed_twice_ends_with_the_same_bytes(noughts, games, flags):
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
    assert "its --steps was 50, not 60" in noughts.error(train, games, "--steps", 60)
    assert "other data" in noughts.error(train, second_wins)
    assert path.read_bytes() == good

    middle = len(good) // 2
    for content, words in [
        (good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], "fails its checksum"),
        (good[:middle], "truncated"),
        (b"my notes\n", "not a checkpoint"),
    ]:
        path.write_bytes(content)
        assert words in noughts.error(train, games)
        assert path.read_bytes() == content
    assert "two outputs" in noughts.error(f"train {games} -o m.json --checkpoint m.json")
    assert "cannot write" in noughts.error(f"train {games} -o m.json --checkpoint no/run.ckpt")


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
