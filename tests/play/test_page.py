"""The page, in both browsers, from the server and as the one file of scripts/site."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from commands import need_browser
from serving import serving

pytestmark = pytest.mark.unsanitized


@pytest.fixture(scope="module", params=["chromium", "firefox-esr"])
def browse(request):
    words = [need_browser(request.param), Path(__file__).parent / "browser/run.js", request.param]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def play(scenario, url):
            order = {"scenario": scenario, "url": url, "folder": os.getcwd()}
            print(json.dumps(order), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            assert "fault" not in answer, answer["fault"]
            return answer.get("result")

        yield play
        node.stdin.close()


@pytest.fixture
def served(noughts):
    with serving(noughts) as server:
        yield server.url


@pytest.fixture
def site():
    if "NOUGHTS_SITE" not in os.environ:
        pytest.skip("NOUGHTS_SITE does not name the file of scripts/site")
    return Path(os.environ["NOUGHTS_SITE"])


@pytest.fixture(params=["served", "site"])
def either(request):
    place = request.getfixturevalue(request.param)
    return place.as_uri() if isinstance(place, Path) else place


def assert_same_grade(shown, graded):
    for name, tally in [
        ("Right when it matters", graded["critical"]),
        ("Right in all positions", graded),
    ]:
        assert shown[name][0].startswith(f"{tally['keeps_result']:,} of {tally['positions']:,} ")
    assert shown["Best move"][0].startswith(f"{graded['quickest']:,} of")
    assert shown["Verdict"][0].lower() == graded["verdict"]
    assert f"wins {graded['second']['p_win']:.1%}" in shown["Moving second"][0]


def grade(noughts, *words):
    return noughts.json("grade", *words)


@pytest.mark.parametrize(
    "scenario",
    [
        "hints_and_reasons",
        "slow_answers",
        "failed_answers",
        "keys_names_and_layout",
        "a_lost_connection",
        "teaching",
    ],
)
def test_with_the_server(browse, served, scenario):
    browse(scenario, served)


@pytest.mark.parametrize("scenario", ["three_games", "a_reload", "a_long_run"])
def test_with_either(browse, either, scenario):
    browse(scenario, either)


def test_runs_are_compared_and_a_download_gets_the_same_grade(browse, either, noughts):
    shown = browse("runs_side_by_side", either)
    assert_same_grade(shown, grade(noughts, "tictactoe-run1-retrograde.json"))


def test_dropped_files_are_graded(browse, either, noughts):
    noughts("export heuristic -o moves.csv")
    noughts("selfplay td --episodes 500 --seed 1 -o model.json")
    shown = browse("dropped_files", either)
    for name, figures in zip(["moves.csv", "model.json"], shown, strict=True):
        assert_same_grade(figures, grade(noughts, name))


def test_a_bad_file_gets_its_cause(browse, site):
    browse("refused_files", site.as_uri())


@pytest.mark.torch
def test_playouts_get_the_grade_of_the_command(browse, served, noughts):
    shown = browse("playouts", served)
    assert_same_grade(shown, grade(noughts, "othello-run1-playout.json", "--seed", 0))


def test_another_board_and_a_name_that_stays_text(browse, noughts):
    player = "heuristic@name=<img src=x onerror=alert(1)>"
    with serving(noughts, player, "--rules", "4x4k4") as server:
        browse("another_board", server.url)


def test_the_one_file_is_small(site):
    assert site.stat().st_size <= 6_000_000
