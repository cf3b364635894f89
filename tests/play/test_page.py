"""Journeys through the page, from the server and as the one file of scripts/site.

Browsers are slow, so each journey runs where it can go wrong in a way of its own.
"""

import os
from pathlib import Path

import pytest
from browsing import browsing
from commands import ROOT, need_node, run
from serving import serving

pytestmark = pytest.mark.unsanitized

HERE = Path(__file__).parent
STORED = ROOT / "tests/stored/version3"


@pytest.fixture(scope="module")
def browse():
    with browsing(HERE / "browser/run.js") as play:
        yield play


@pytest.fixture
def served(noughts):
    with serving(noughts) as server:
        yield server.url


@pytest.fixture
def site_file():
    if "NOUGHTS_SITE" not in os.environ:
        pytest.skip("NOUGHTS_SITE does not name the file of scripts/site")
    return Path(os.environ["NOUGHTS_SITE"])


@pytest.fixture
def site(site_file):
    return site_file.as_uri()


@pytest.fixture
def journey(request, browse):
    """For a test that is marked with `places`."""
    browser, form = request.param.split(":")
    url = request.getfixturevalue(form)
    return lambda scenario: browse(browser, scenario, url)


def places(*names):
    return pytest.mark.parametrize("journey", names, indirect=True)


def assert_same_grade(shown, graded):
    for name, tally in [
        ("Right when it matters", graded["critical"]),
        ("Right in all positions", graded),
    ]:
        assert shown[name][0].startswith(f"{tally['keeps_result']:,} of {tally['positions']:,} ")
    assert shown["Best move"][0].startswith(f"{graded['quickest']:,} of")
    assert shown["Verdict"][0].lower() == graded["verdict"]
    assert f"wins {graded['second']['p_win']:.1%}" in shown["Moving second"][0]


@pytest.mark.parametrize("script", sorted(path.name for path in HERE.glob("logic/*.js")))
def test_logic_without_a_browser(script):
    run(need_node(), "--test", HERE / "logic" / script)


@places("chromium:served")
@pytest.mark.parametrize(
    "scenario",
    [
        "hints_and_reasons",
        "slow_and_failed_answers",
        "keys_names_and_layout",
        "a_reload",
        "teaching",
        "full_storage",
        "following",
        "passes_clicks_and_hints",
        "curves_and_knobs",
    ],
)
def test_a_part_of_the_page(journey, scenario):
    journey(scenario)


@places("chromium:served", "chromium:site")
def test_three_games(journey):
    journey("three_games")


@places("firefox-esr:served", "chromium:site")
def test_runs_are_compared_and_a_download_gets_the_same_grade(journey, noughts):
    shown = journey("runs_side_by_side")
    assert_same_grade(shown, noughts.json("grade tictactoe-run1-retrograde.json"))


@places("chromium:served", "chromium:site", "firefox-esr:site")
def test_stop_keeps_and_grades_a_long_run(journey, noughts):
    shown = journey("a_long_run")
    assert_same_grade(shown, noughts.json("grade tictactoe-run1-imitate.json"))


@places("chromium:served", "chromium:site")
def test_it_plays_and_trains_where_storage_is_refused(journey):
    assert journey("no_storage")["draw_reward"] == 0.5


@places("chromium:served", "firefox-esr:site")
def test_dropped_files_are_graded(journey, noughts):
    noughts("export heuristic -o moves.csv")
    noughts("selfplay td --episodes 500 --seed 1 -o model.json")
    shown = journey("dropped_files")
    for name, figures in zip(["moves.csv", "model.json"], shown, strict=True):
        assert_same_grade(figures, noughts.json("grade", name))


@places("firefox-esr:served", "chromium:site")
def test_a_game_is_pasted_reviewed_and_played_on(journey):
    journey("a_review")


@places("chromium:served", "chromium:site")
def test_stop_ends_a_grade_and_a_reload_leaves_the_tab_able_to_train(journey, noughts):
    games = noughts("datagen --rules 7x7k5 --games 50 --seed 1").stdout
    noughts("train - --rules 7x7k5 --steps 1 --seed 1 -o slow.json", stdin=games)
    journey("stopping_a_grade")


@places("chromium:site")
def test_a_bad_file_gets_its_cause(journey):
    journey("a_refused_file")


def test_another_board_and_a_name_that_stays_text(browse, noughts):
    player = "heuristic@name=<img src=x onerror=alert(1)>"
    with serving(noughts, player, "--rules", "4x4k4") as server:
        browse("chromium", "another_board", server.url)


def test_the_one_file_is_small(site_file):
    assert site_file.stat().st_size <= 8_000_000


def test_a_rules_file_is_played_with_the_levels_of_its_network(browse, noughts):
    with serving(noughts, STORED / "model.json", "--rules", STORED / "rules.c") as server:
        browse("chromium", "a_rules_file", server.url)


@places("chromium:served", "chromium:site")
def test_hex_is_in_the_menu_and_the_page_tells_of_a_swap(journey):
    journey("a_swap")
