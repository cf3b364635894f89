"""An exported page, opened as a file."""

from pathlib import Path

import pytest
from browsing import browsing
from rules_files import five_in_a_row

pytestmark = pytest.mark.unsanitized


@pytest.fixture(scope="module")
def journey():
    with browsing(Path(__file__).with_name("solo_game.js")) as play:
        yield lambda name, page, keys="", browser="chromium": play(
            browser, name, page.resolve().as_uri(), keys=keys
        )


def play_built_in(journey, page, browser, keys):
    seen = journey("whole_game", page, keys, browser)
    # The person is O, and always takes the first legal move.
    if seen["title"] == "Othello":
        lost = seen["pieces"].count("x") > seen["pieces"].count("o")
    else:
        lost = set(seen["line"]) == {"X"}
    assert lost or ("." not in seen["pieces"] and not seen["line"])
    assert seen["status"] == ("You lose." if lost else "A draw.")
    return seen["title"]


@pytest.mark.parametrize(
    "browser, rules, title, keys",
    [
        ("chromium", "tictactoe", "Tic-tac-toe", "5"),
        ("firefox-esr", "connect4", "Connect Four", "4"),
        ("chromium", "othello", "Othello", "f5"),
    ],
)
def test_a_whole_game(journey, opponents, browser, rules, title, keys):
    page = opponents.exported(rules, "html")
    assert page.stat().st_size <= 2_000_000
    assert play_built_in(journey, page, browser, keys) == title


def test_a_network_that_chooses_moves_has_a_page_too(journey, noughts, perfect):
    noughts("export -o game.html", perfect)
    assert play_built_in(journey, Path("game.html"), "chromium", "5") == "Tic-tac-toe"


@pytest.mark.torch
@pytest.mark.parametrize(
    "browser, name, keys, note",
    [
        ("chromium", "breakthrough", "a7-a6", "It played"),
        ("firefox-esr", "pentago", "c3nw_right", "Now press a button."),
        ("chromium", "squava", "c3", "It played"),
        ("chromium", "amazons", "b6-b4c4", "Your turn goes on."),
    ],
)
def test_a_whole_game_of_a_rules_file(journey, opponents, browser, name, keys, note):
    seen = journey("whole_game", opponents.exported(name, "html"), keys, browser)
    assert seen["title"].lower() == name and seen["status"] in ("You win!", "You lose.", "A draw.")
    assert any(shown.startswith(note) for shown in seen["notes"])


@pytest.mark.torch
def test_a_step_is_two_taps_a_drag_or_keys_and_a_capture_stays_in_sight(journey, opponents):
    journey("steps", opponents.exported("breakthrough", "html"))


def test_the_skill_follows_the_results_unless_that_is_turned_off(journey, opponents):
    assert journey("following", opponents.exported("tictactoe", "html")) == [
        ["The next game is a little easier (90: Very hard).", "90"],
        ["", "100"],
    ]


def test_a_pass_is_told_until_the_next_move(journey, opponents):
    journey("passes", opponents.exported("othello", "html"))


@pytest.mark.parametrize("name", ["othello", pytest.param("pentago", marks=pytest.mark.torch)])
def test_all_is_in_sight_on_a_phone(journey, opponents, name):
    assert journey("phone", opponents.exported(name, "html")) == []


@pytest.mark.torch
def test_a_large_board_takes_two_taps_and_the_authors_text_stays_text(journey, noughts):
    text = "</script><img src=x onerror=alert(1)> --> &amp; @LOOK@"
    path = Path(five_in_a_row(19))
    lines = [
        line
        for line in path.read_text().splitlines()
        if "_TITLE" not in line and "_GOAL" not in line
    ]
    macros = [f'#define GAME_{name} "{text}"' for name in ("TITLE", "GOAL")]
    path.write_text("\n".join([*macros, '#define GAME_LOOK "points"', *lines, ""]))
    games = noughts("datagen --games 50 --keep all --seed 1 --rules", path).stdout
    noughts(
        "train - --recipe playout --steps 1 --hidden 16,16 --batch 16 -o m.json --rules",
        path,
        stdin=games,
    )
    noughts("export m.json -o game.html --rules", path)
    assert journey("small_cells", Path("game.html")) == [text] * 3
