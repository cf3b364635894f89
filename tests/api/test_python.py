"""import noughts"""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from commands import EXAMPLES, PATIENCE, need_module, run
from plain_rules import TICTACTOE, numbers

pytestmark = pytest.mark.torch


def test_one_seed_gives_the_records_weights_and_grade_of_the_commands(
    module, noughts, games, perfect, second_wins, classic
):
    made = module.random_games(20000, keep="all", seed=1)
    made.write("games.csv")
    assert Path("games.csv").read_bytes() == games.read_bytes()
    player = module.train(made, recipe="retrograde", seed=1)
    player.export("player.json")
    assert Path("player.json").read_bytes() == perfect.read_bytes()
    assert module.grade(player) == {**noughts.json("grade", perfect), "player": "retrograde"}

    module.train(module.read_games(second_wins), steps=3000, seed=1).export("classic.json")
    assert Path("classic.json").read_bytes() == classic.read_bytes()
    rows = noughts("records --labels backup", games).stdout.split()
    assert np.hstack(module.examples(made)).tolist() == [eval(f"[{row}]") for row in rows]

    flags = {"rules": "connect4", "sample": 20, "games": 10, "seed": 3}
    words = " ".join(f"--{key} {value}" for key, value in flags.items())
    assert module.grade("bundled", **flags) == noughts.json(f"grade bundled {words}")


def test_playouts_give_the_weights_of_the_command(module, noughts, second_wins):
    flags = "--recipe playout --hidden 16,16 --batch 64 --steps 20 --lambda 0.5 --seed 1"
    noughts(f"train {second_wins} {flags} -o theirs.json")
    options = {"hidden": (16, 16), "batch": 64, "steps": 20, "lambda_": 0.5, "seed": 1}
    player = module.train(module.read_games(second_wins), recipe="playout", **options)
    player.export("ours.json")
    assert Path("ours.json").read_bytes() == Path("theirs.json").read_bytes()
    assert player.with_options(depth=9).move("xx..o....") == 2


def test_a_game_follows_the_rules(module):
    games = module.random_games(50, keep="all", seed=2)
    for moves, result in zip(games, games.results, strict=True):
        game = module.Game()
        for move, board in zip(moves, TICTACTOE.boards_of(moves)):
            assert (game.board, game.legal_moves()) == (board, TICTACTOE.moves(board))
            assert game.cells.tolist() == numbers(board) and game.result is None
            game.play(move)
        assert game.side == 0 and game.result == ["first", "second", "draw"][result - 1]

    game = module.Game("othello").play("f5")
    with pytest.raises(module.Error, match="a1 is not a legal move"):
        game.play("d6", "a1")
    assert game.copy().play("d6").side == 1 and game.side == 2


def test_a_player_gives_its_probabilities_or_values(module, noughts, perfect):
    network, search = module.load(perfect), module.load("heuristic", depth=2)
    board = np.array([[1, 1, 0], [0, 2, 0], [0, 0, 0]])
    expected = noughts.json("infer", perfect, "xx..o....")["probabilities"]
    assert network.probabilities(board) == pytest.approx(expected) and network.values(board) is None
    assert np.nanargmax(search.values(board)) == search.move(board) == 2
    assert np.isnan(search.values(board)[[0, 1, 4]]).all() and network.move("xxxoo....") is None


def test_a_function_is_called_once_with_every_position(module):
    calls = []

    def first_free(boards):
        calls.append(boards.copy())
        return (boards == 0).argmax(1)

    grade = module.grade(first_free)
    assert len(calls) == 1
    assert sorted(calls[0].tolist()) == sorted(map(numbers, TICTACTOE.live()))
    as_scores = module.grade(lambda boards: -np.arange(9) + 0 * boards)
    assert as_scores["quickest"] == grade["quickest"] and as_scores["masked"] > 0


def test_othello_needs_signed_boards(module):
    with pytest.raises(module.Error, match="signed"):
        module.grade(np.zeros_like, rules="othello4")
    seen = set()

    def zeros(boards):
        seen.update(np.unique(boards))
        return 0 * boards

    assert module.grade(zeros, rules="othello4", input="signed")["positions"] == 47633
    assert seen == {-1, 0, 1}


@pytest.mark.parametrize(
    "function, words",
    [
        (lambda b: b[:, :8], r"shape \(4520, 8\)"),
        (lambda b: b.T, r"shape \(9, 4520\)"),
        (lambda b: None, "None"),
        (lambda b: ["a"] * len(b), "not an array of numbers"),
        (lambda b: np.full(b.shape, np.nan), "NaN"),
        (lambda b: np.full(len(b), np.nan), "NaN"),
        (lambda b: np.full(len(b), 0.5), "0.5 for the board"),
    ],
)
def test_a_bad_answer_is_named(module, function, words):
    with pytest.raises(module.Error, match=words):
        module.grade(function)


def test_illegal_moves_are_counted_and_exceptions_come_through(module):
    with pytest.warns(UserWarning, match="cell 4 on the board"):
        grade = module.grade(lambda boards: np.full(len(boards), 4))
    assert grade["illegal"] == sum(board[4] != "." for board in TICTACTOE.live())
    with pytest.raises(ZeroDivisionError):
        module.grade(lambda boards: 1 // 0)


def test_bad_options_and_thin_data_are_named(module):
    games = module.random_games(50, seed=1)
    with pytest.raises(module.Error, match="'hiden' is not an option.*hidden"):
        module.train(games, hiden=3)
    with pytest.raises(module.Error, match="lr: "):
        module.train(games, lr="fast")
    with pytest.raises(module.Error, match="no first-player wins"):
        module.examples(games)
    with pytest.warns(UserWarning, match="too few games"):
        module.examples(module.random_games(50, keep="all", seed=1))


def test_boards_grades_and_curves_draw_themselves(module):
    for game, discs in [(module.Game("othello"), 4), (module.Game("connect4").play(3), 1)]:
        assert len(ElementTree.fromstring(game._repr_svg_()).findall(".//{*}circle")) == discs
    html = module.grade(lambda boards: 0 * boards, name="<b>")._repr_html_()
    assert "&lt;b&gt;" in html and "<b>" not in html and "<td>can be beaten" in html
    curve = module.train(module.random_games(50, seed=1), steps=20, seed=1).curve
    assert curve["step"].tolist() == list(range(1, 21)) and "<polyline" in curve._repr_svg_()


def test_other_threads_run_during_a_long_call(module):
    player = module.load("bundled", rules="connect4", time=1)
    search = threading.Thread(target=player.move, args=["." * 42])
    search.start()
    turns = 0
    while search.is_alive():
        turns += 1
        time.sleep(0.001)
    assert turns > 10


@pytest.mark.parametrize(
    "call",
    [
        "noughts.train(noughts.random_games(99), steps=1e12)",
        "noughts.random_games(1e8, rules='othello')",
        "noughts.load('bundled', rules='connect4', depth=40).move('.' * 42)",
        "noughts.grade('random', rules='connect4', sample=1e6)",
    ],
)
def test_ctrl_c_interrupts(module, call):
    script = (
        "import noughts, signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"print(flush=True); {call}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as python:
        python.stdout.readline()
        time.sleep(0.3)  # For it to be inside the call.
        python.send_signal(signal.SIGINT)
        assert python.communicate(timeout=PATIENCE)[1].endswith(b"KeyboardInterrupt\n")


OURS = f"noughts.load('{EXAMPLES}/models/perfect.pt').export('again.pt')\n"
THEIRS = (
    "import torch; torch.set_num_threads(2); torch.ones(2, requires_grad=True).sum().backward()\n"
)


@pytest.mark.parametrize("start", [OURS + THEIRS, THEIRS + OURS], ids=["first", "second"])
def test_it_works_beside_torch_in_either_order(module, start):
    need_module("torch")
    rest = (
        "noughts.train(noughts.random_games(99, keep='all'), recipe='fitted-q', steps=2)\n"
        "print(noughts.grade(lambda b: torch.jit.load('again.pt')(torch.tensor(b)))['quickest'])\n"
        "print(torch.get_num_threads())"
    )
    assert run(sys.executable, "-c", f"import noughts\n{start}{rest}").stdout == "4520\n2\n"


def test_beside_another_torch_only_what_needs_ours_is_refused(module):
    Path("torch-9.9.dist-info").mkdir()
    Path("torch-9.9.dist-info/METADATA").write_text("Name: torch\nVersion: 9.9\n")
    script = f"import noughts; print(noughts.grade('bundled')['quickest']); {OURS}"
    done = run(sys.executable, "-c", script, status=1)
    assert done.stdout == "4520\n" and "this Python's torch 9.9" in done.stderr


def test_the_stubs_name_all_that_the_extension_has(module):
    stubs = Path(module.__file__).with_name("_core.pyi").read_text()
    core = module._core
    for owner in (core, core.Game, core.Games, core.Player, core.Grade):
        for name in (name for name in vars(owner) if not name.startswith("_")):
            assert f"def {name}(" in stubs or f"class {name}" in stubs
    assert all(getattr(module, name).__doc__ for name in module.__all__)


def test_the_lab_notebook_runs(module):
    notebook = need_module("nbformat").read(os.fspath(EXAMPLES / "lab.ipynb"), as_version=4)
    need_module("nbclient").NotebookClient(notebook, timeout=PATIENCE).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = [kind for output in outputs for kind in output.get("data", {})]
    assert (kinds.count("image/svg+xml"), kinds.count("text/html")) == (3, 2)
    before, now = (int(word) for word in outputs[-1]["text"].split() if word.isdigit())
    assert before < 3000 and now == 4520


def test_only_illegal_moves_have_no_value(module):
    game = module.Game("connect4").play(*[0] * 6)
    values = module.load("minimax", rules="connect4", time_limit=0.01).values(game)
    assert np.isnan(values).tolist() == [True] + [False] * 6


def test_othello_cells_need_their_side(module):
    game = module.Game("othello").play(*"f5 f6 e6 f4 g6 f7 g5 h4 h5 c6 h3 h6 h7 e7 g4 f8".split())
    player = module.load("bundled", rules="othello")
    with pytest.raises(module.Error, match="Give the side"):
        player.move(game.cells)
    assert player.move(game.cells, game.side) == player.move(game) in game.legal_moves()
    assert module.Game("othello", game.cells, side=game.side).board == game.board
    with pytest.raises(module.Error, match="side 1 is not to move"):
        module.Game(board=[1] + [0] * 8, side=1)


def test_a_side_that_must_pass_leaves_the_move_to_the_other(module):
    game = module.Game("othello").play(19, 18, 17, 9, 37, 16, 0, 2)
    assert module.Game("othello", game.cells, side=1).side == game.side == 2


@pytest.mark.parametrize("search", ["depth=40", "depth=2"], ids=["inside a call", "between calls"])
def test_python_exits_cleanly_while_a_daemon_thread_asks_for_moves(module, search):
    script = f"""
import noughts, threading, time
class SlowExit:
    def __del__(self, sleep=time.sleep): sleep(0.3)
def ask(player=noughts.load("bundled", rules="connect4", {search})):
    while True: player.move("." * 42)
threading.Thread(target=ask, daemon=True).start()
time.last_to_go = SlowExit()
time.sleep(0.1)"""
    assert run(sys.executable, "-c", script).stderr == ""


def test_a_copy_keeps_the_options_and_the_weights_of_its_player(module, perfect, classic):
    level = module.load("bundled", rules="connect4", level=1)
    copy = level.with_options(seed=3)
    assert copy.name == "bundled@level=1" and len({copy.move("." * 42) for _ in range(50)}) > 1
    assert copy.with_options(depth=2, explore=0).name == "bundled@depth=2,explore=0"

    Path("model.json").write_bytes(perfect.read_bytes())
    player = module.load("model.json")
    Path("model.json").write_bytes(classic.read_bytes())
    assert module.grade(player.with_options(seed=3))["quickest"] == 4520
