"""An exported page, opened as a file."""

import json
from pathlib import Path

import pytest
from commands import need_node, need_program, run

pytestmark = pytest.mark.unsanitized


def play(browser, keys):
    need_program(browser)
    script, page = Path(__file__).with_name("solo_game.js"), Path("game.html").resolve()
    seen = json.loads(run(need_node("puppeteer-core"), script, page.as_uri(), browser, keys).stdout)
    start = seen["start"]
    assert (seen["afterKeys"], seen["afterUndo"], seen["asSecond"]) == (start + 2, start, start + 1)
    # The person is O, and always takes the first legal move.
    if seen["title"] == "Othello":
        lost = seen["marks"].count("X") > seen["marks"].count("O")
    else:
        lost = set(seen["line"]) == {"X"}
    assert lost or ("." not in seen["marks"] and not seen["line"])
    assert (seen["status"], seen["error"]) == ("You lose." if lost else "A draw.", "")
    return seen["title"]


@pytest.mark.parametrize(
    "browser, rules, title, keys",
    [
        ("chromium", "tictactoe", "Tic-tac-toe", "5"),
        ("firefox-esr", "connect4", "Connect Four", "4"),
        ("chromium", "othello", "Othello", "f5"),
    ],
)
def test_a_whole_game(noughts, browser, rules, title, keys):
    noughts(f"export bundled --rules {rules} -o game.html")
    assert Path("game.html").stat().st_size <= 2_000_000
    assert play(browser, keys) == title


def test_a_network_that_chooses_moves_has_a_page_too(noughts, perfect):
    noughts("export -o game.html", perfect)
    assert play("chromium", "5") == "Tic-tac-toe"
