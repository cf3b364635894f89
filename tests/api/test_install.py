"""The installed tree and the Debian package stand on their own."""

import gzip
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from commands import EXAMPLES, ROOT, Noughts, need_program, run

pytestmark = pytest.mark.torch


FIRST_FREE = "cmd:while read -r b; do b=${b%%.*}; echo ${#b}; done"


def assert_runs_the_main_job(prefix):
    noughts = Noughts(prefix / "bin")
    games = noughts("datagen --games 500 --seed 1").stdout
    noughts("train - -o model.pt --steps 100 --seed 1", stdin=games)
    traced = {**os.environ, "LD_DEBUG": "files"}
    done = noughts("infer model.pt x........ --quiet", env=traced)
    assert int(done.stdout) in range(1, 9)
    loaded = [line.split()[-1] for line in done.stderr.splitlines() if "calling init" in line]
    ours = [library for library in loaded if "libnoughts" in library]
    assert len(ours) >= 6 and all(library.startswith(str(prefix)) for library in ours)


def assert_runs_the_python_lines(prefix):
    (package,) = prefix.glob("lib/python3*/*-packages/noughts")
    script = "".join(
        re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    )
    script += "print(noughts.__file__, noughts.load('bundled', rules='connect4').move('.' * 42))"
    done = run(sys.executable, "-c", script, env={**os.environ, "PYTHONPATH": str(package.parent)})
    assert done.stdout.split()[-2:] == [str(package / "__init__.py"), "3"]
    assert (package / "py.typed").exists() and (package / "_core.pyi").exists()


@pytest.fixture(scope="module")
def prefix(build, made):
    run("cmake", "--install", build, "--prefix", made / "first")
    return (made / "first").rename(made / "moved")


@pytest.fixture(scope="module")
def examples(prefix, made):
    """The example project, built and installed outside the checkout."""
    shutil.copytree(EXAMPLES / "cpp", made / "project")
    run("cmake", made / "project", "-B", made / "b", f"-DCMAKE_PREFIX_PATH={prefix}", "-GNinja")
    run("cmake", "--build", made / "b")
    run("cmake", "--install", made / "b", "--prefix", made / "theirs")
    shutil.rmtree(made / "b")
    return made / "theirs/bin"


def test_an_installed_tree_can_be_moved(prefix):
    assert_runs_the_main_job(prefix)
    assert_runs_the_python_lines(prefix)
    assert [path.name for path in prefix.rglob("*.hpp")] == ["noughts.hpp"]


def test_a_program_that_finds_the_package_runs_after_its_own_install(examples):
    ask = examples / "ask"
    for player in (EXAMPLES / "models/perfect.json", EXAMPLES / "models/perfect.pt", "minimax"):
        assert run(ask, player, "xx..o....").stdout == "move 2\n"
    assert run(ask, "random", "xxxoo....").stdout == "the game is over\n"
    assert "8 cells" in run(ask, "random", "x...o...", status=2).stderr


def test_the_header_gives_what_the_commands_give(noughts, examples, games, perfect):
    text = run(examples / "tour").stdout
    assert Path("games.csv").read_bytes() == games.read_bytes()
    assert Path("player.json").read_bytes() == perfect.read_bytes()
    assert text.startswith(noughts("grade", f"{perfect}@name=retrograde").stdout)
    assert f"in {noughts.json('grade', FIRST_FREE)['keeps_result']} positions" in text
    assert text.endswith("Level 3 wins.\n") and "noughts_move" in Path("player.h").read_text()


def test_the_debian_package(build):
    if "CMAKE_PREFIX_PATH" in (build / "CMakeCache.txt").read_text():
        pytest.skip("the package is made from a build against Debian's own libraries")
    need_program("dpkg-shlibdeps")
    run("cpack", "--config", build / "CPackConfig.cmake", "-B", Path.cwd())
    (package,) = Path().glob("*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends").stdout
    assert "libtorch" in depends and "libopenblas0-pthread" in depends
    assert run(need_program("lintian"), "--fail-on", "none", package).stdout == ""
    run("dpkg-deb", "--extract", package, "root")
    assert_runs_the_main_job(Path("root/usr").resolve())
    assert_runs_the_python_lines(Path("root/usr").resolve())
    for name in [
        "lib/python3/dist-packages/noughts",
        "share/man/man1/noughts-train.1.gz",
        "share/bash-completion/completions/noughts",
        "share/zsh/vendor-completions/_noughts",
    ]:
        assert Path("root/usr", name).exists()
    doc = Path("root/usr/share/doc/noughts")
    assert (doc / "copyright").read_text() == (ROOT / "LICENSE").read_text()
    changes = gzip.decompress((doc / "changelog.gz").read_bytes())
    assert changes == (ROOT / "CHANGELOG.md").read_bytes()
    for program in Path("root/usr/bin").iterdir():
        assert bytes(ROOT) + b"/" not in program.read_bytes()
