"""The moves of a rules file as people type them, and as files hold them."""

from pathlib import Path

import pytest
from commands import lines
from rules_files import CHASE, EXAMPLE, write

TICTACTOE = ("--rules", EXAMPLE["tictactoe"])
GAMES = ["a1,a2,b1,b2,c1,win", "a1,a2,b1,b2,c3,c2,lose"]


@pytest.mark.parametrize("moves", ["a7-a6 b2-b3", "a7-a6,b2-b3", "A7-A6, b2xb3", "a7a6 b2–b3 "])
def test_a_step_has_several_spellings(noughts, moves):
    answer = noughts.json("infer random --rules", EXAMPLE["breakthrough"], "--moves", moves)
    assert answer["board"] == "a7-a6 b2-b3"
    origin, target = (
        "abcdefgh".index(cell[0]) + 8 * int(cell[1]) - 8 for cell in answer["name"].split("-")
    )
    assert answer["move"] == (origin + 1) * 64 + target


def test_a_number_is_a_name_and_an_empty_line_is_the_start(noughts):
    done = noughts(
        f"infer random --rules {write(CHASE)} --moves - --quiet", stdin="\n139\n", status=2
    )
    assert done.stdout == "10-8\n-\n" and "Those are 10-8" in done.stderr


def test_a_step_with_no_dash_needs_one_fitting_move(noughts):
    names = ('"1 2 3 4 5 6 7 8 9 - 10 -"', '"1 11 111 4 5 6 7 8 9 - 10 -"')
    write(CHASE, *names)
    assert noughts.json("infer random --rules game.c 108,14")["board"] == "10-8 1-4"
    write(CHASE, '"1 2 3 4 5 6 7 8 9 - 10 -"', '"1 2 12 23 5 3 7 8 9 - 10 -"')
    assert "not the name of one legal move" in noughts.error("infer random --rules game.c 10-8,123")


@pytest.mark.parametrize(
    "rows, flags",
    [
        ([game.replace(",", ";") + ";;;" for game in GAMES], ""),
        ([game.upper().replace(",", "\t") for game in GAMES], ""),
        ([game.replace(",", " ") for game in GAMES], ""),
        (["a1 a2 b1 b2 c1", '"a1, a2, b1, b2, c3, c2"'], ""),
        (["My games", "# a comment", "", ",,,", *GAMES], ""),
        ([",moves,result,date", '0,"a1,a2,b1,b2,c1",win,today', "1,a1 a2 b1 b2 c3 c2,lose,"], ""),
        ([f"{i},{game}" for i, game in enumerate(GAMES)], "--index"),
        (["win,a1,a2,b1,b2,c1", "lose,a1,a2,b1,b2,c3,c2"], "--result first"),
        ([f"Kim,{game},7" for game in GAMES], "--columns skip,moves,result,skip"),
        ([GAMES[0], "a1,a1,win", GAMES[1]], "--skip-bad"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_records_are_read_as_people_save_them(noughts, rows, flags, encoding):
    Path("games.csv").write_bytes(lines(rows).replace("\n", "\r\n").encode(encoding))
    assert noughts(f"records games.csv -o - {flags}", *TICTACTOE).stdout == lines(GAMES)


@pytest.mark.parametrize(
    "row, cause",
    [
        ("a1,a2,b1,b2,c1,lose", "contradicts the moves"),
        ("a1,a2,b1,win", "unfinished"),
        ("a1,a2,b1,b2,c1,c3,win", "after the game has ended"),
        ("a1,a1", "move 2 is 'a1'"),
        ("0,3,1,4,2,win", "move 1 is '0'"),
    ],
)
def test_a_bad_row_is_refused_even_at_the_top(noughts, row, cause):
    Path("games.csv").write_text(lines([row, *GAMES]))
    message = noughts.error("records games.csv", *TICTACTOE)
    assert "games.csv:1: " in message and cause in message


def test_openings_are_lists_of_names(noughts):
    Path("openings.txt").write_text("b2 a1\nc3,a3\n")
    noughts("arena random mcts --openings openings.txt --records out.csv", *TICTACTOE)
    assert [line[:5] for line in Path("out.csv").read_text().split()] == ["b2,a1", "c3,a3"] * 2


def test_with_no_player_an_author_meets_mcts(noughts):
    game = noughts("play --seed 1", *TICTACTOE, stdin="b2\nb2\nq\n").stdout
    assert "Tic-tac-toe. Get three in a row.\nYou play against mcts." in game
    assert game.count("o plays") == 1 and game.count("not a legal move") == 1
