"""No command runs a file that looks like data, or replaces a file of another kind."""

import gzip
import os
from pathlib import Path

import pytest
from commands import EXAMPLES

TORCHSCRIPT = (EXAMPLES / "models/perfect.pt").read_bytes()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("name", ["x.json", "x", "x.pt.json", "x.pt.gz"])
def test_torchscript_runs_only_under_a_name_that_ends_in_pt(noughts, games, name, pack):
    Path(name).write_bytes(pack(TORCHSCRIPT))
    for command in [
        f"grade {name}",
        f"infer {name} x........",
        f"arena {name} random",
        f"export {name} -o out.h",
        f"play {name}",
        f"gtp {name}",
        f"train {games} --from {name} -o out.json",
    ]:
        assert "ends in .pt" in noughts.error(command)


@pytest.mark.parametrize(
    "command, name",
    [
        ("datagen --games 5 -o", "model.pt"),
        ("datagen --games 5 -o", "MODEL.JSON"),
        ("records GAMES -o", "model.pt"),
        ("records GAMES -o", "out.wtb"),
        ("arena random random --records", "model.pt"),
        ("train GAMES -o m.json --log", "model.pt"),
        ("train GAMES -o m.json --plot", "curve.png"),
        ("train GAMES -o m.json --checkpoint", "games.xlsx"),
        ("datagen --games 5 -o", "long.run"),
        ("selfplay q -o q.json --log", "model.onnx"),
        ("export bundled --format h -o", "model.json"),
    ],
)
def test_an_output_that_names_another_format_is_refused(noughts, games, command, name):
    Path(name).write_text("precious")
    os.symlink(name, "link")
    for output in (name, "link"):
        assert f"{name} names a" in noughts.error(command.replace("GAMES", str(games)), output)
    assert Path(name).read_text() == "precious" and sorted(os.listdir()) == sorted([name, "link"])


@pytest.mark.parametrize("name", ["games", "games.txt", "games.part1", "GAMES.CSV"])
def test_an_extension_that_names_no_other_format_is_written(noughts, name):
    noughts("datagen --games 5 --keep all -o", name)
    assert len(Path(name).read_text().splitlines()) == 5


@pytest.mark.parametrize("module, types", [("x.js", "x.d.ts"), ("x.mjs", "x.d.mts")])
def test_export_replaces_only_types_that_it_wrote(noughts, module, types):
    noughts("export bundled -o", module)
    noughts("export bundled --name other -o", module)
    assert "other_level_move" in Path(types).read_text()
    Path(types).write_text("// mine")
    assert "left as it is" in noughts("export bundled -o", module).stderr
    assert Path(types).read_text() == "// mine" and "noughts_level_move" in Path(module).read_text()


@pytest.mark.parametrize("name", ["model.pt", "notes.txt"])
def test_a_table_is_written_only_as_json(noughts, name):
    assert "the extension .json" in noughts.error("selfplay q -o", name)
