"""Fixtures for the tests that use the commands as a user would."""

import os
from pathlib import Path

import pytest
from commands import Noughts


def pytest_addoption(parser):
    parser.addoption("--build", default="build", help="the build folder under test")


def pytest_collection_modifyitems(config, items):
    cache = (Path(config.getoption("--build")) / "CMakeCache.txt").read_text()
    left_out = {
        "torch": "NOUGHTS_TORCH:BOOL=OFF" in cache,
        "unsanitized": "NOUGHTS_SANITIZERS:STRING=\n" not in cache,
    }
    for item in items:
        if item.path.parent.name == "api":  # The sanitized build has no Python module either.
            item.add_marker("torch")
    items[:] = [i for i in items if not any(left_out.get(m.name) for m in i.iter_markers())]


@pytest.fixture(scope="session")
def build(pytestconfig):
    return Path(pytestconfig.getoption("--build")).resolve()


@pytest.fixture(scope="session")
def noughts(build):
    return Noughts(build / "bin")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Compiled rules stay out of the cache of whoever runs the tests. Workers share one."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    os.environ["XDG_CACHE_HOME"] = str(folder / "cache")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch, build):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def reference():
    folder = os.environ.get("NOUGHTS_REFERENCE_DATA")
    if not folder:
        pytest.skip("NOUGHTS_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """A folder for what several tests share."""
    return tmp_path_factory.mktemp("made")


@pytest.fixture(scope="session")
def games(noughts, made):
    noughts("datagen --games 20000 --keep all --seed 1 -o", made / "games.csv")
    return made / "games.csv"


@pytest.fixture(scope="session")
def second_wins(noughts, made):
    noughts("datagen --games 500 --seed 1 -o", made / "second_wins.csv")
    return made / "second_wins.csv"


@pytest.fixture(scope="session")
def perfect(noughts, games, made):
    noughts("train --recipe retrograde --seed 1", games, "-o", made / "perfect.json")
    return made / "perfect.json"


@pytest.fixture(scope="session")
def classic(noughts, second_wins, made):
    noughts("train --steps 3000 --seed 1", second_wins, "-o", made / "classic.json")
    return made / "classic.json"
