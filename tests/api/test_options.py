"""Each verb's one table of options reaches the command, its man page and Python."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from commands import PATIENCE, wait_until

pytestmark = pytest.mark.torch

# These say how a command prints, and Python returns values.
PRINTING = {"help", "version", "json", "csv"}


@pytest.mark.parametrize(
    "verb", ["datagen", "records", "train", "grade", "arena", "review", "export"]
)
def test_the_table_is_in_the_command_the_man_page_and_python(module, noughts, build, games, verb):
    table = [name for name, _ in module._core.options_of(verb)]
    flags = re.findall(r"^  (?:-\w, )?--([\w-]+)", noughts(verb, "--help").stdout, re.MULTILINE)
    assert sorted(set(flags) - PRINTING) == sorted(table)
    page = (build / f"share/man/man1/noughts-{verb}.1").read_text().replace("\\-", "-")

    loading = [name for name, _ in module._core.options_of("player")]
    function, argument = {
        "datagen": (module.random_games, 1),
        "records": (module.read_games, games),
        "train": (module.train, games),
        "grade": (module.grade, "random"),
        "arena": (module.arena, ["random", "random"]),
        "review": (module.review, "bundled"),
        "export": (module.load("bundled").export, "out.h"),
    }[verb]
    for name in table:
        assert re.search(rf"--{name}[ \\]", page)
        call = module.load if verb == "export" and name in loading else function
        keyword = name.replace("-", "_")
        assert re.search(rf"^    {keyword}_?: ", call.__doc__, re.MULTILINE)
        if (verb, name) not in [("export", "output"), ("export", "name"), ("review", "moves")]:
            with pytest.raises(module.Error, match=f"^{name}: "):  # No option takes this value.
                call(argument, **{keyword: ""})


def test_python_goes_on_from_a_model_as_the_command_does(module, noughts, second_wins, classic):
    noughts(f"train {second_wins} --from {classic} --steps 50 --seed 2 -o theirs.json")
    games = module.read_games(second_wins)
    for data, start in [(second_wins, classic), (games, module.load(classic))]:
        module.train(data, from_=start, steps=50, seed=2, output="ours.json", log="log.csv")
        assert Path("ours.json").read_bytes() == Path("theirs.json").read_bytes()
    assert Path("log.csv").read_text().startswith("step,loss")


def test_ctrl_c_in_python_keeps_the_checkpoint_and_the_run_goes_on(module, noughts, second_wins):
    options = {"steps": 300_000, "seed": 1, "checkpoint": "run", "checkpoint_every": 0.01}
    script = (
        "import noughts, signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"noughts.train('{second_wins}', output='model.json', **{options})"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as python:
        wait_until(Path("run").exists, python)
        python.send_signal(signal.SIGINT)
        assert python.communicate(timeout=PATIENCE)[1].endswith(b"KeyboardInterrupt\n")
    assert 0 < json.loads(Path("model.interrupted.json").read_text())["recipe"]["steps"] < 300_000
    module.train(second_wins, output="model.json", **options)
    noughts("train --steps 300000 --seed 1 -o whole.json", second_wins)
    assert Path("model.json").read_bytes() == Path("whole.json").read_bytes()


def test_python_refuses_what_the_command_refuses(module):
    with pytest.raises(module.Error, match="--keep all"):
        module.train(module.random_games(20000, seed=1), recipe="retrograde")
    games = module.random_games(100, keep="all", seed=1)
    with pytest.raises(module.Error, match="--lambda does not apply"):
        module.train(games, recipe="retrograde", lambda_=0.5)
    with pytest.raises(module.Error, match="games of tictactoe"):
        module.train(games, rules="connect4")
    with pytest.raises(module.Error, match="names a .pt file"):
        games.write("model.pt")
    with pytest.raises(module.Error, match="does not meet --require"):
        module.grade("heuristic", require="perfect")


def test_python_grades_on_several_files_of_positions(module):
    Path("a,b.txt").write_text("4,0\n")
    Path("c.txt").write_text("0,4,8\n1,4,2\n")
    assert module.grade("minimax", positions=["a,b.txt", Path("c.txt")])["quickest"] == 3


def test_python_drops_no_level_and_no_side(module):
    with pytest.raises(module.Error, match="Leave out its depth, nodes, time, skill, level"):
        module.load("bundled", rules="connect4", level=1).export("easy.js")
    with pytest.raises(module.Error, match="side 1 starts"):
        module.Game("othello", side=2)
