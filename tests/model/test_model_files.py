"""Model files: whole, damaged, foreign and old."""

import json
import zipfile
from pathlib import Path

import pytest
from commands import ROOT, lines, need_module

STORED = ROOT / "tests" / "stored" / "version1"
ENDINGS = ["json", pytest.param("pt", marks=pytest.mark.torch)]


@pytest.fixture
def torch():
    return need_module("torch")


def assert_refused(noughts, path, words):
    Path("old.h").write_text("precious")
    assert words in noughts.error("export -o old.h", path)
    assert words in noughts.error("infer", path, "x........")
    assert Path("old.h").read_text() == "precious"


@pytest.mark.parametrize("ending", ENDINGS)
def test_damage_is_named(noughts, perfect, ending):
    path = Path(f"model.{ending}")
    noughts("export -o", path, perfect)
    whole = path.read_bytes()
    if ending == "pt":
        at = whole.index(zipfile.ZipFile(path).read("archive/data/0"))
    else:
        at = whole.index(b".", whole.index(b'"weights"')) + 1
    path.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
    assert_refused(noughts, path, "checksum")
    path.write_bytes(whole[: len(whole) // 2])
    assert_refused(noughts, path, "truncated")
    path.write_bytes(b"")
    assert_refused(noughts, path, "empty")
    path.write_bytes(bytes(range(256)))
    assert_refused(noughts, path, "neither TorchScript nor JSON")
    path.unlink()
    assert_refused(noughts, path, "No such file")


@pytest.mark.parametrize("name", ["model.json", "q.json"])
def test_a_newer_format_is_refused(noughts, name):
    document = json.loads((STORED / name).read_text())
    assert list(document)[:2] == ["kind", "format_version"]
    Path("new.json").write_text(json.dumps({**document, "format_version": 2}))
    assert_refused(noughts, "new.json", "version 2")


@pytest.mark.torch
def test_a_newer_format_is_refused_in_torchscript_too(noughts, torch):
    extra = {"noughts.json": ""}
    module = torch.jit.load(str(STORED / "model.pt"), _extra_files=extra)
    newer = json.dumps({**json.loads(extra["noughts.json"]), "format_version": 2})
    torch.jit.save(module, "new.pt", _extra_files={"noughts.json": newer})
    assert_refused(noughts, "new.pt", "version 2")


@pytest.mark.torch
def test_torchscript_holds_180_parameters_and_converts_back_to_the_byte(noughts, torch, perfect):
    noughts("export -o model.pt", perfect)
    noughts("export model.pt -o again.json")
    assert Path("again.json").read_bytes() == perfect.read_bytes()
    module = torch.jit.load("model.pt")
    assert sum(parameter.numel() for parameter in module.parameters()) == 180
    assert sum(buffer.numel() for buffer in module.buffers()) < 300  # Lines and turns; no table.
    board = [[1, 1, 0, 0, 2, 0, 0, 0, 0]]
    for kind in (torch.uint8, torch.int64, torch.float32, torch.float64):
        answer = module(torch.tensor(board, dtype=kind))
        assert answer.dtype == torch.float32 and answer.argmax() == 2


@pytest.mark.torch
def test_a_module_scripted_in_python_is_a_player(noughts, torch):
    class LastFreeCell(torch.nn.Module):
        def forward(self, boards):
            liking = (boards == 0).float() * torch.arange(1.0, 10.0)
            return liking / liking.sum(1, keepdim=True)

    class TooNarrow(torch.nn.Module):
        def forward(self, boards):
            return boards.reshape(-1, 9)[:, :4].float()

    torch.jit.script(LastFreeCell()).save("own.pt")
    assert noughts("infer own.pt", stdin="x........\n.......ox\n").stdout == "8\n6\n"
    torch.jit.script(TooNarrow()).save("narrow.pt")
    assert "[N, 9]" in noughts.error("infer narrow.pt x........")
    torch.save(torch.nn.Linear(9, 9).state_dict(), "weights.pt")
    assert "torch.jit.script" in noughts.error("infer weights.pt x........")


def test_stored_records_open_and_their_seed_still_gives_them(noughts):
    stored = (STORED / "games.csv").read_text()
    assert noughts("records -o -", STORED / "games.csv").stdout == stored
    assert noughts("datagen --games 40 --keep all --seed 1").stdout == stored
    connect4 = noughts("datagen --games 10 --keep all --seed 1 --rules connect4").stdout
    assert connect4 == (STORED / "connect4.csv").read_text()


@pytest.mark.parametrize(
    "name",
    ["model.json", pytest.param("model.pt", marks=pytest.mark.torch), "q.json", "td.json"],
)
def test_stored_players_still_make_their_moves(noughts, name):
    header, *rows = (line.split(",") for line in (STORED / "moves.csv").read_text().split())
    column = header.index(Path(name).stem)
    moves = noughts("infer", STORED / name, stdin=lines(row[0] for row in rows)).stdout
    assert len(rows) > 400 and moves == lines(row[column] for row in rows)


def test_a_stored_network_with_planes_still_makes_its_moves(noughts):
    rows = [line.split(",") for line in (STORED / "planes_moves.csv").read_text().split()]
    moves = noughts("infer", STORED / "planes.json", stdin=lines(row[0] for row in rows)).stdout
    assert len(rows) > 100 and moves == lines(row[1] for row in rows)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("game", ["", "othello_"])
def test_a_stored_value_network_still_gives_its_values(noughts, game, ending):
    folder = STORED.with_name("version2")
    stored = [
        json.loads(line) for line in (folder / f"{game}answers.jsonl").read_text().splitlines()
    ]
    boards = lines(answer["board"] for answer in stored)
    answers = noughts.json_lines("infer", folder / f"{game}values.{ending}", stdin=boards)
    assert len(stored) > 100
    for answer, expected in zip(answers, stored, strict=True):
        assert answer["move"] == expected["move"]
        assert answer["scores"] == pytest.approx(expected["scores"], abs=1e-6)
