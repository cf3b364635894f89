"""The compiler, the cache, and what is never compiled."""

import os
import stat
from pathlib import Path

import pytest
from commands import PATIENCE
from rules_files import EXAMPLE, misere, write

ASK = "infer random --rules game.c --moves a1,b1,c1,b2,a2,c2,b3,a3 --quiet"


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """An empty cache, and a compiler that counts the libraries that it makes."""
    Path("cc").write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\nexec cc "$@"\n')
    Path("cc").chmod(0o755)
    monkeypatch.setenv("CC", str(tmp_path / "cc"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write("tictactoe")
    return lambda: Path("calls").read_text().count("-o rules.so")


def test_the_cache_goes_by_the_content_and_the_compiler(noughts, compiled, monkeypatch):
    assert noughts(ASK).stdout == "c3\n"
    Path("game.c").rename("copy.c")
    noughts("datagen --games 1 --rules copy.c")
    assert compiled() == 1
    misere("game.c")
    assert "o has won" in noughts("infer random --rules game.c a1,a2,b1,b2,c1", status=1).stderr
    assert compiled() == 2
    monkeypatch.setenv("CC", os.environ["CC"] + " -DOTHER")
    noughts(ASK)
    assert compiled() == 3


def test_only_the_user_can_write_to_the_cache(noughts, compiled):
    noughts(ASK, umask=0)
    paths = [Path("cache/noughts"), *Path("cache/noughts").rglob("*")]
    assert len(paths) == 4 and all(stat.S_IMODE(path.stat().st_mode) == 0o700 for path in paths)


def test_a_cache_that_others_can_write_to_is_not_used(noughts, compiled):
    noughts(ASK)
    Path("cache/noughts").chmod(0o777)
    assert noughts(ASK).stdout == "c3\n" and compiled() == 2


def test_a_damaged_entry_is_made_again(noughts, compiled):
    noughts(ASK)
    (library,) = Path("cache").rglob("rules.so")
    library.write_bytes(library.read_bytes()[:5000])
    assert noughts(ASK).stdout == noughts(ASK).stdout == "c3\n" and compiled() == 2


def test_several_runs_can_fill_the_cache_at_once(noughts, compiled):
    runs = [noughts.start(ASK) for _ in range(4)]
    assert [run.communicate(timeout=PATIENCE)[0] for run in runs] == ["c3\n"] * 4
    assert len(list(Path("cache/noughts").iterdir())) == 1


def test_a_faulty_file_leaves_nothing_in_the_cache(noughts, compiled):
    write("tictactoe", "game->result = 3;", ";")
    noughts(ASK, status=2)
    assert list(Path("cache/noughts").iterdir()) == []


def test_without_a_compiler_it_says_what_to_install(noughts, compiled, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert "apt install gcc" in noughts.error(ASK)


def test_a_model_cannot_name_a_file_to_compile(noughts, compiled, perfect):
    Path("m.json").write_text(
        perfect.read_text().replace('"rules": {', '"rules": {"game": "game.c",')
    )
    assert "'game.c' is not a game" in noughts.error("infer m.json x........")
    assert not Path("calls").exists()


@pytest.mark.parametrize(
    "encoding, end", [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n")]
)
def test_a_file_works_however_it_was_saved(noughts, encoding, end):
    text = "/* Spielbrett für zwei */\n" + EXAMPLE["tictactoe"].read_text().rstrip() + " // end"
    name = "it's $(my) gäme.c"
    Path(name).write_bytes(text.replace("\n", end).encode(encoding))
    assert noughts.json("rules --paths 2", name)["paths"] == [9, 72]


def test_its_own_functions_and_macros_may_have_any_names(noughts):
    names = ["main", "read", "index", "malloc", "signal", "clock", "mix", "stop", "y0"]
    own = "".join(f"int {name}(void) {{ return 0; }}\n" for name in names)
    calls = " + ".join(f"{name}()" for name in names)
    macros = "\n#define rows 1\n#define play 2\n#define move 3\n"
    write("tictactoe", "/* Sets up", f"{own}/*", "game->marks = 0", f"game->marks = {calls}")
    Path("game.c").write_text(Path("game.c").read_text() + macros)
    assert noughts(ASK).stdout == "c3\n"
