"""Signals, broken outputs and a small machine cost a run as little as they can."""

import itertools
import json
import os
import re
import resource
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from commands import EXAMPLES, in_terminal, run, wait_until

torch = pytest.mark.torch
ENDLESS = "--steps 1e12 --seed 1"
RUNS = {
    "imitate": f"train {{games}} {ENDLESS}",
    "retrograde": f"train {{games}} --recipe retrograde --hidden 2 {ENDLESS}",
    "supervised": f"train {EXAMPLES}/models/perfect.csv --hidden 2 {ENDLESS}",
    "fitted-q": f"train {{games}} --recipe fitted-q --hidden 8 --batch 16 {ENDLESS}",
    "playout": f"train {{games}} --recipe playout --hidden 16,16 --batch 16 {ENDLESS}",
    "q": "selfplay q --episodes 1e12 --seed 1",
    "td": "selfplay td --episodes 1e12 --seed 1",
}


# All runs hear of every signal in the same way, so each run meets only one.
@pytest.mark.parametrize(
    "recipe, how",
    [
        pytest.param(recipe, how, marks=[torch] if recipe in ("fitted-q", "playout") else [])
        for recipe, how in zip(
            RUNS, itertools.cycle([signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
        )
    ],
)
def test_a_signal_keeps_the_model_the_log_and_the_plot(noughts, games, recipe, how):
    command = RUNS[recipe].format(games=games)
    terminal = in_terminal(noughts.words(f"{command} -o m.json --log log.csv --plot plot.svg"))
    terminal.expect(r"% (step [\d,]+, loss|[\d,]+ episodes)")
    terminal.kill(how)
    assert b"so far" in terminal.read()
    assert terminal.wait() == 128 + how

    assert sorted(os.listdir()) == ["log.csv", "m.interrupted.json", "plot.svg"]
    assert int(noughts("infer m.interrupted.json x........ --quiet").stdout) in range(1, 9)
    assert len(Path("log.csv").read_text().split()) >= 2
    assert "<polyline" in Path("plot.svg").read_text()


@pytest.mark.parametrize("recipe", ["imitate", "q"])
def test_ctrl_c_at_a_terminal_stops_a_loop_of_runs(noughts, second_wins, recipe):
    command = shlex.join(noughts.words(RUNS[recipe].format(games=second_wins)))
    terminal = in_terminal(["bash", "-c", f"for i in 1; do {command} -o m.json; touch next; done"])
    terminal.expect(r"% (step|[\d,]+ episodes)")
    terminal.sendintr()
    terminal.read()
    terminal.wait()
    assert os.listdir() == ["m.interrupted.json"]


SHORT = ["train {} --steps 300 --seed 1", "selfplay td --episodes 300 --seed 1"]


@pytest.fixture(params=SHORT, ids=["train", "selfplay"])
def short_run(request, noughts, second_wins):
    """A command, and the model that it writes when nothing goes wrong."""
    command = request.param.format(second_wins)
    return command, noughts(command, "-o", "-").stdout


def test_a_log_that_nobody_reads(noughts, short_run):
    command, model = short_run
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(noughts.words(f"{command} --log - -o m.json"), stdout=writer)
    os.close(writer)
    assert done.returncode == 0 and Path("m.json").read_text() == model


@pytest.mark.parametrize("flag, other", [("--log", "--plot"), ("--plot", "--log")])
def test_a_log_or_plot_that_cannot_be_written(noughts, short_run, flag, other):
    command, model = short_run
    assert "No space left" in noughts.error(f"{command} {flag} /dev/full {other} kept -o m.json")
    assert Path("m.json").read_text() == model and Path("kept").stat().st_size > 0


def train_after(noughts, games, flags, mishap):
    """The outputs are open once train has taken more of its input than a pipe holds."""
    with noughts.start(f"train - --steps 300 --seed 1 {flags}") as process:
        process.stdin.write(games.read_text())
        process.stdin.flush()
        mishap()
        message = process.communicate()[1]
    assert process.returncode == 2
    return message


def test_a_target_that_cannot_be_replaced(noughts, games):
    message = train_after(noughts, games, "-o m.json --log log.csv", Path("m.json").mkdir)
    kept = Path(re.search(r"kept as (\S+)\.$", message)[1])
    assert kept.read_text() == noughts("train --steps 300 --seed 1 -o -", games).stdout
    assert sorted(os.listdir()) == ["log.csv", "m.json", "m.new.json"]


def test_a_checkpoint_that_fails_does_not_stop_the_run(noughts, games):
    Path("gone").mkdir()
    flags = "-o m.json --checkpoint gone/run --checkpoint-every 0"
    message = train_after(noughts, games, flags, lambda: Path("gone").rename("away"))
    assert message.count("cannot write") == 1
    assert json.loads(Path("m.json").read_text())["recipe"]["steps"] == 300


@pytest.mark.parametrize(
    "flags, added",
    [
        ("-o m.json --log /dev/stderr >> job.log 2>&1", "step,loss"),
        ("-o /dev/fd/1 >> job.log", "{"),
        ("-o m.json --plot /proc/self/fd/7 7>> job.log", "<svg"),
    ],
)
def test_a_name_for_an_open_file_appends_to_it(noughts, second_wins, flags, added):
    Path("job.log").write_text("earlier\n")
    run("bash", "-c", f"{noughts.program} train {second_wins} --steps 9 --seed 1 {flags}")
    text = Path("job.log").read_text()
    assert text.startswith("earlier\n" + added)
    assert added != "{" or json.loads(text.removeprefix("earlier"))


def test_a_descriptor_that_the_user_did_not_open_is_refused(noughts):
    assert "cannot write /dev/fd/3" in noughts.error("datagen --games 5 --seed 1 -o /dev/fd/3")


def test_from_keeps_the_split_of_its_model(noughts, games):
    first = noughts.json("train --recipe retrograde --holdout 0.2 --seed 1 -o a.json", games)
    for flags in [
        "a.json -o b.json --holdout 0.2",
        "b.json -o c.json",
        "c.json -o d.json --seed 5",
    ]:
        done = noughts(f"train {games} --steps 0 --json --from {flags}")
        assert json.loads(done.stdout)["holdout_accuracy"] == first["holdout_accuracy"] < 1


def test_a_run_of_hours_says_so_early(noughts, second_wins):
    with noughts.start(f"train {second_wins} -o m.json {ENDLESS}") as process:
        assert re.search(r"can take \d+ days", process.stderr.readline())
        process.kill()


@torch
@pytest.mark.parametrize("kilobytes", [*range(300_000, 1_150_000, 50_000), 3_000_000])
def test_libtorch_works_or_says_that_memory_is_short(noughts, games, kilobytes):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (kilobytes << 10, kilobytes << 10))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))  # So that a spin ends.

    for command in [
        f"grade {EXAMPLES}/models/perfect.pt",
        f"train {games} --recipe fitted-q --steps 3 --threads 4 --seed 1 -o m.pt",
    ]:
        done = subprocess.run(noughts.words(command), capture_output=True, preexec_fn=cap)
        refused = done.returncode == 2 and b"memory" in done.stderr and kilobytes < 2_000_000
        assert done.returncode == 0 or refused, done


@pytest.mark.parametrize("verb", ["train", "datagen"])
def test_the_threads_are_for_the_cores_that_it_may_use(noughts, verb):
    def one_core():
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    words = " ".join(noughts(verb, "--help", preexec_fn=one_core).stdout.split())
    assert re.search(r"--threads N .*?\(default: (\d+)\)", words)[1] == "1"


@pytest.mark.unsanitized
def test_a_signal_between_runs_of_a_checkpoint_changes_no_weight(noughts, games):
    train = f"train {games} --steps 60000 --seed 1"
    with noughts.start(f"{train} -o m.json --checkpoint run --checkpoint-every 0.01") as process:
        wait_until(Path("run").exists, process)
        process.terminate()
    noughts(f"{train} -o m.json --checkpoint run")
    assert Path("m.json").read_text() == noughts(f"{train} -o -").stdout
