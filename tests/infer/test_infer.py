"""infer, with each kind of player."""

from collections import Counter

import pytest
from commands import lines
from plain_rules import TICTACTOE


def test_a_weak_network_is_still_legal_everywhere(noughts, classic):
    boards = TICTACTOE.live()
    moves = noughts("infer", classic, stdin=lines(boards)).stdout.split()
    assert len(moves) == len(boards) == 4520
    assert all(board[int(move)] == "." for board, move in zip(boards, moves))


def test_json_shows_probabilities_or_scores(noughts, classic):
    answer = noughts.json("infer", classic, "..x......")
    assert list(answer) == ["board", "to_move", "move", "probabilities"]
    assert answer["probabilities"][2] == 0 and sum(answer["probabilities"]) == pytest.approx(1)
    answer = noughts.json("infer heuristic .........")
    assert (answer["probabilities"], answer["scores"]) == (None, [3, 2, 3, 2, 4, 2, 3, 2, 3])


def test_a_side_that_the_model_never_saw_is_noted(noughts, classic):
    assert "never saw a move of the first player" in noughts("infer", classic, "x...o....").stderr
    assert noughts("infer", classic, "x........").stderr == ""


def test_explain_gives_each_free_cells_result(noughts):
    answer = noughts.json("infer random xx.oo.... --explain")
    leads_to = {move["move"]: (move["result"], move["moves"]) for move in answer["explain"]}
    assert leads_to == {2: ("win", 1), 5: ("draw", 5), **dict.fromkeys([6, 7, 8], ("loss", 2))}
    assert "win in 1    <- chosen" in noughts("infer minimax xx.oo.... --explain").stdout


def test_unmasked_includes_occupied_cells(noughts, classic):
    answer = noughts.json("infer --unmasked", classic, "....x....")
    raw = answer["unmasked"]
    assert raw[4] > 0
    assert answer["probabilities"][0] == pytest.approx(raw[0] / (1 - raw[4]), rel=1e-5)


def test_explore_replaces_that_share_of_the_moves(noughts):
    done = noughts("infer minimax --explore 0.3 --seed 1", stdin="xx..o....\n" * 6000)
    count = Counter(done.stdout.split())
    assert set(count) == set("235678")
    assert count["2"] / 6000 == pytest.approx(0.7 + 0.3 / 6, abs=0.025)


@pytest.mark.parametrize("ending", ["json", pytest.param("pt", marks=pytest.mark.torch)])
def test_one_board_at_a_time_is_answered_at_once(noughts, perfect, ending):
    noughts(f"export -o model.{ending}", perfect)
    with noughts.start(f"infer model.{ending}") as command:
        for board, move in [("xx..o....", "2\n"), ("x..xo....", "6\n")]:
            print(board, file=command.stdin, flush=True)
            assert command.stdout.readline() == move
