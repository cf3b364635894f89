"""noughts review"""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from commands import lines

pytestmark = pytest.mark.unsanitized
CONNECT4 = "review bundled --rules connect4 --first-cell 1 --moves"


def test_an_open_three_is_the_second_players_one_blunder(noughts):
    moves = noughts.json_lines(CONNECT4, "4433225")
    assert [(m["number"], m["side"], m["move"]) for m in moves] == list(
        zip(range(1, 8), [1, 2] * 4, [4, 4, 3, 3, 2, 2, 5])
    )
    assert [m["number"] for m in moves if m["side"] == 2 and m["verdict"] == "blunder"] == [4]
    assert [m["number"] for m in moves if m["turning_point"]] == [4]
    assert moves[3]["best"] in (2, 5) and (moves[3]["value"], moves[3]["proved"]) == (-1, False)
    assert [(m["value"], m["verdict"], m["proved"]) for m in moves[4:]] == [
        (1, "best", True),
        (-1, "best", True),
        (1, "best", True),
    ]


def test_the_text_and_the_plot_name_the_turning_point(noughts):
    text = noughts(CONNECT4, "4433225", "--plot", "game.svg").stdout
    assert "The turning point is move 4. O played column 3 (loss)" in " ".join(text.split())
    plot = ElementTree.parse("game.svg").getroot()
    assert "turning point" in plot.itertext()
    assert len(plot.find("{*}polyline").get("points").split()) == 8


def test_in_tic_tac_toe_all_is_proved_whoever_reviews(noughts):
    """An edge in answer to the middle loses. X then gives the win away, and O the draw."""
    moves = noughts.json_lines("review random --moves 4,1,7,3,0,2,8")
    assert all(move["proved"] for move in moves)
    assert [(m["best_value"], m["value"]) for m in moves[:3]] == [(0, 0), (0, -1), (1, 0)]
    assert [m["verdict"] for m in moves[:3]] == ["best", "blunder", "blunder"]


def test_a_slower_win_is_good_and_not_the_best(noughts):
    last = noughts.json_lines("review random --moves 4,1,0,2,3")[-1]
    assert (last["value"], last["best"], last["verdict"]) == (1, 8, "good")


@pytest.mark.parametrize("game", [1, 2])
def test_othello_endings_agree_with_the_solver_and_repeat(noughts, reference, game):
    command = f"review bundled@nodes=2000 {reference}/othello/WTH_2015.wtb --game {game}"
    moves = noughts.json_lines(command)
    assert game == 2 or noughts.json_lines(command) == moves
    proved = [move for move in moves if move["proved"]]
    assert len(proved) >= 14 and not moves[0]["proved"]
    before = ["".join(move["name"] for move in moves[: one["number"] - 1]) for one in proved]
    solved = noughts.json_lines(
        "infer minimax --rules othello --time-limit 100 --moves -", stdin=lines(before)
    )
    for move, exact in zip(proved, solved, strict=True):
        assert move["value"] == exact["scores"][move["move"]]
        assert move["best_value"] == exact["scores"][move["best"]] == exact["scores"][exact["move"]]


def test_a_file_counts_the_games_that_stop_early(noughts):
    Path("games.txt").write_text("h8 i9\ng7 h8 i9\n")
    command = "review bundled@nodes=500 games.txt --rules gomoku --game"
    assert [move["name"] for move in noughts.json_lines(command, 2)] == ["g7", "h8", "i9"]
    assert "stopped early" in noughts(command, 1).stdout
    assert "has 2 games" in noughts.error(command, 3)


def test_values_keep_their_sign_within_a_turn_of_several_moves(noughts):
    game = "11-15 23-19 9-13 26-23 6-9 19-16 12-19 19-26 30-23 2-6 23-18 9-14 18x11x2"
    moves = noughts.json_lines("review bundled@nodes=300 --rules checkers --moves", game)
    pairs = [(a, b) for a, b in zip(moves, moves[1:]) if a["side"] == b["side"]]
    assert pairs and all(a["value"] == b["best_value"] for a, b in pairs)
    assert all(move["value"] <= move["best_value"] for move in moves)


@pytest.mark.parametrize(
    "words, cause",
    [
        ("bundled", "after the PLAYER"),
        ("bundled --moves 4,4", "which move 1 took"),
        ("bundled --rules connect4 --moves 4433", "--first-cell"),
        ("random --rules hex --moves f6", "does not judge positions"),
        ("bundled --moves 4 --plot game.csv", ".svg"),
    ],
)
def test_what_cannot_be_reviewed_gets_its_cause(noughts, words, cause):
    assert cause in noughts.error(f"review {words}")


def test_play_starts_from_given_moves_with_the_person_to_move(noughts):
    command = "play --rules connect4 --level 5 --moves"
    assert "You win!" in noughts(command, "443322", stdin="5\nq\n").stdout
    assert "nothing left to play" in noughts.error(command, "4433225")


def test_a_game_keeps_its_number_after_one_that_cannot_be_used(noughts):
    games = ['[FEN "B:W21:B1"]\n1. 1-5 *', '[Round "2"]\n1. 9-13 *', '[Round "3"]\n1. 12-16 *']
    Path("games.pdn").write_text("\n\n".join(games))
    assert noughts.json("review bundled@depth=1 games.pdn --game 2")["name"] == "9-13"
    assert "game 1 is bad" in noughts.error("review bundled@depth=1 games.pdn")


def test_the_noise_of_mcts_is_not_taken_for_blunders(noughts):
    moves = noughts.json_lines("review mcts --rules gomoku --moves h8,i9,h9")
    assert {move["verdict"] for move in moves} <= {"best", "good"}


def test_a_move_that_takes_every_disc_is_proved_best(noughts):
    command = "review bundled@nodes=500 --rules othello --moves e6f4e3f6g5d6e7f5c5"
    last = noughts.json_lines(command)[-1]
    assert (last["value"], last["proved"], last["verdict"]) == (64, True, "best")
