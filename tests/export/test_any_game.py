"""One suite holds the exports of every kind of game to the product's rules, moves and values."""

import json
import re
import zipfile
from pathlib import Path

import consumers
import pytest
from any_game import BUILT_IN, SAMPLES, described
from commands import ROOT, need_module, need_node, need_program, run

pytestmark = pytest.mark.unsanitized
TRAINED = [pytest.param(name, marks=pytest.mark.torch) for name in SAMPLES]
ALL = [*BUILT_IN, "chase", *TRAINED]


def positions_of(opponents, name, every=3):
    """Counted from the ends of the games, where the searches find results."""
    games = opponents.games(name)
    return [
        moves[:length] for moves, _ in games for length in range(len(moves) - 1, 0, -every)[:12]
    ]


@pytest.mark.parametrize("name", ALL)
def test_c_and_node_make_the_products_moves(opponents, name):
    positions = positions_of(opponents, name)
    seen = opponents.seen(name, "gcc", positions)
    by_depth = [opponents.answers(name, f"depth={depth}", positions) for depth in (1, 2, 3)]
    for ours, *answers in zip(seen, *by_depth, strict=True):
        assert ours["best"] == [answer["move"] for answer in answers]
        legal = [move for move, score in enumerate(answers[0]["scores"]) if score is not None]
        assert (ours["moves"], ours["result"]) == (legal, 0)
        assert ours["side"] == 1 + (answers[0]["to_move"] == "o")
        assert ours["name"] == answers[0].get("name", str(answers[0]["move"]))
        assert ours["thought"] in legal and ours["level"] in legal
    assert any(len(set(ours["best"])) > 1 for ours in seen)
    assert opponents.seen(name, "node", positions) == seen
    assert opponents.seen(name, "sanitized", positions[::3]) == seen[::3]


@pytest.mark.parametrize("name", ALL)
def test_a_finished_game_has_its_result_and_no_move(opponents, name):
    games, results = zip(*opponents.games(name))
    for tool in ("gcc", "node"):
        for seen, result in zip(opponents.seen(name, tool, games), results, strict=True):
            assert seen["result"] == {"win": 1, "lose": 2, "draw": 3}[result]
            assert seen["moves"] == [] and {*seen["best"], seen["thought"], seen["level"]} == {-1}


@pytest.mark.parametrize("name", ["connect4", "chase", TRAINED[-1]])
def test_thinking_takes_a_win_that_a_search_proves(opponents, name):
    positions = positions_of(opponents, name, every=1)
    answers = opponents.answers(name, "depth=3", positions)
    seen = opponents.seen(name, "gcc", positions)
    wins = [
        answer["scores"][ours["thought"]]
        for ours, answer in zip(seen, answers)
        if answer["scores"][answer["move"]] == 1
    ]
    assert len(wins) > 1 and set(wins) == {1}


@pytest.mark.parametrize("name", ["chase", TRAINED[-1]])
def test_the_header_is_cpp_too(opponents, name):
    positions = positions_of(opponents, name)[:5]
    assert opponents.seen(name, "g++", positions) == opponents.seen(name, "gcc", positions)


@pytest.mark.parametrize("name", ["tictactoe", "othello", "chase", TRAINED[1]])
def test_csharp_calls_the_library(opponents, name):
    source = opponents.exported(name, "c")
    flags = ["-std=c99", "-O1", "-shared", "-fPIC", "-fvisibility=hidden", *consumers.STRICT]
    run(need_program("gcc"), *flags, source, "-o", f"lib{source.stem}.so")
    classes = [source.with_suffix(".cs"), consumers.HERE / "GameConsumer.cs"]
    run(need_program("mcs"), "-warnaserror", "-out:game.exe", *classes)
    positions = positions_of(opponents, name)[:8]
    expected = [{**seen, "level": True} for seen in opponents.seen(name, "gcc", positions)]
    assert described([need_program("mono"), "game.exe"], positions) == expected

    text = source.read_text()
    assert text.count("__attribute__") == text.count("__declspec") == 1
    assert "__builtin" not in text and "#pragma" not in text


def observation(seen, name):
    cells, side = seen["cells"], seen["side"]
    count, columns = len(cells), 3 if name == "chase" else round(len(cells) ** 0.5)
    pieces = [side, 3 - side, *([side + 2, 5 - side, 5] if name == "amazons" else [])]
    moves = [move for move in seen["moves"] if move < (count + 1) * count]
    planes = [
        *({cell for cell in range(count) if cells[cell] == piece} for piece in pieces),
        {move % count for move in moves},
        {move // count - 1 for move in moves},
        range(count if side == 2 else 0),
    ]
    if name == "chase":
        planes.append(planes[0])
    rows = [range(first, first + columns) for first in range(0, count, columns)]
    return [[[int(cell in plane) for cell in row] for row in rows] for plane in planes]


@pytest.mark.torch
@pytest.mark.parametrize("name", ["chase", *SAMPLES])
def test_torchscript_and_onnx_give_the_products_values(opponents, name):
    torch = need_module("torch")
    positions = positions_of(opponents, name)
    answers = opponents.answers(name, "depth=1", positions)
    before = opponents.seen(name, "gcc", positions)
    following = [[*moves, answer["name"]] for moves, answer in zip(positions, answers)]
    observations, expected = [], []
    for answer, old, new in zip(answers, before, opponents.seen(name, "gcc", following)):
        if new["result"] == 0:
            observations.append(observation(new, name))
            expected.append(
                answer["scores"][answer["move"]] * (1 if old["side"] == new["side"] else -1)
            )
    assert len(set(expected)) > 10

    module = torch.jit.load(str(opponents.exported(name, "pt")))
    assert module(torch.tensor(observations).float()).tolist() == pytest.approx(expected, abs=1e-4)
    script = consumers.HERE / "onnx_consumer.js"
    done = run(
        need_node("onnxruntime-web"),
        script,
        opponents.exported(name, "onnx"),
        stdin=json.dumps(observations),
    )
    assert json.loads(done.stdout)["value"] == pytest.approx(expected, abs=1e-4)


@pytest.mark.torch
def test_training_writes_torchscript_that_plays_as_its_json_does(noughts, opponents):
    rules = opponents.rules("chase")
    answers = []
    for path in ("model.pt", "model.json"):
        noughts(f"train --steps 16 --seed 1 -o {path} --rules", rules)
        answers.append(noughts.json(f"infer {path}@depth=2 --moves 10-8 --rules", rules))
    assert answers[0] == answers[1]
    assert "--rules" in noughts.error("infer model.pt --moves 10-8")


@pytest.mark.parametrize(
    "extension", ["h", "c", "mjs", "html", "onnx", pytest.param("pt", marks=pytest.mark.torch)]
)
def test_an_export_states_its_terms_and_has_no_trace_of_this_machine(noughts, opponents, extension):
    folder = Path("secret-plans").resolve()
    folder.mkdir()
    for source in (opponents.rules("chase"), opponents.model("chase")):
        (folder / source.name).write_bytes(source.read_bytes())
    noughts(
        "export",
        folder / "model.json",
        "--rules",
        folder / "rules.c",
        "-o",
        folder / f"out.{extension}",
    )
    assert (folder / f"out.{extension}").read_bytes() == opponents.exported(
        "chase", extension
    ).read_bytes()

    notice = next(line for line in (ROOT / "LICENSE").read_text().splitlines() if "(c)" in line)
    for path in folder.glob("out.*"):
        content = path.read_bytes()
        if extension == "pt":
            with zipfile.ZipFile(path) as archive:
                content = b"".join(archive.read(name) for name in archive.namelist())
        assert b"sell this file freely" in content and notice.encode() in content
        assert b"secret" not in content and bytes(ROOT) not in content


@pytest.mark.torch
def test_a_page_draws_the_borders_between_the_quarters_that_turn(opponents):
    page = opponents.exported("pentago", "html").read_text()
    look = json.loads(re.search(r'id="look".*?>(.*?)</', page, re.S)[1])
    expected = [[6 * row + 2, 6 * row + 3] for row in range(6)]
    expected += [[12 + column, 18 + column] for column in range(6)]
    assert look["borders"] == sorted(expected)


@pytest.mark.torch
def test_the_page_of_the_largest_usual_network_is_small_enough_to_mail(opponents):
    assert opponents.exported("amazons", "html").stat().st_size < 3_000_000
