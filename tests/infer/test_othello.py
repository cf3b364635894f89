"""Othello's players."""

import pytest
from commands import lines
from plain_othello import OTHELLO, Othello
from plain_rules import games_in

RULES = "--rules othello"


def test_an_answer_names_its_move(noughts):
    answer = noughts.json(f"infer bundled {RULES} --moves f5d6")
    board, side = OTHELLO.turns_of([37, 43])[-1]
    assert answer["board"] == f"{board} {side}" and answer["name"] == OTHELLO.name(answer["move"])
    assert answer["move"] in OTHELLO.moves(board, side)
    assert f"X plays {answer['name']}" in noughts(f"infer bundled {RULES} --moves f5d6").stdout


def test_a_board_with_no_side_is_refused(noughts):
    assert "X or O" in noughts.error(f"infer heuristic {RULES} --", OTHELLO.start[0])


def test_where_the_side_must_pass_the_move_is_the_others(noughts):
    board, side = OTHELLO.turns_of([19, 18, 17, 9, 37, 16, 0, 2])[-1]
    answer = noughts.json(f"infer heuristic {RULES}", f"{board} X")
    assert (side, answer["to_move"]) == ("O", "o") and answer["move"] in OTHELLO.moves(board, side)


def test_a_transcript_without_its_rules_gets_them_named(noughts):
    assert "--rules othello" in noughts.error("infer heuristic --moves F5D6")


def test_infer_is_itself_a_bot(noughts):
    bot = f"cmd:{noughts.program} infer heuristic --rules othello6"
    arena = "arena --rules othello6 --openings 4 --games 10 --seed 1 --records - minimax:2"
    games = noughts(arena, bot).stdout
    assert games == noughts(arena, "heuristic").stdout
    assert any(Othello(6).passes_in(game) for game in games_in(games))


def test_grade_is_exact_on_the_smallest_board(noughts):
    best, weak = noughts.json_lines("grade minimax heuristic --rules othello4")
    assert (best["positions"], best["quickest"], best["discs_lost"]) == (47633, 47633, 0)
    assert best["second"]["p_win"] == pytest.approx(1) and weak["discs_lost"] > 0


def test_a_count_of_nodes_plays_endings_perfectly(noughts):
    games = games_in(noughts(f"datagen {RULES} --games 20 --keep all --seed 1").stdout)
    boards = lines(" ".join(OTHELLO.turns_of(game)[50]) for game in games)
    command = f"grade heuristic@nodes=50000 heuristic@depth=2 {RULES} --games 1 --seed 1"
    nodes, depth = noughts.json_lines(f"{command} --positions -", stdin=boards)
    assert nodes["discs_lost"] == 0 < depth["discs_lost"]


def match(noughts, one, other, games):
    command = f"arena {RULES} {one} {other} --games {games} --threads 2 --seed 1"
    first, second = noughts.json_lines(command)
    points = first["first_wins"] + second["second_wins"] + (first["draws"] + second["draws"]) / 2
    return points / (2 * games), min(first["distinct"], second["distinct"])


@pytest.mark.unsanitized
@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_each_level_beats_the_one_below_in_games_that_vary(noughts, level):
    score, distinct = match(noughts, f"bundled@level={level}", f"bundled@level={level - 1}", 25)
    assert score >= 0.65 and distinct >= 24


def test_the_values_of_proved_endings_have_the_order_of_their_margins(noughts):
    games = games_in(noughts(f"datagen {RULES} --games 10 --keep all --seed 1").stdout)
    boards = lines(" ".join(OTHELLO.turns_of(game)[52]) for game in games)
    for answer in noughts.json_lines(f"infer bundled@depth=8 {RULES} --explain", stdin=boards):
        pairs = sorted({(m["score"], answer["scores"][m["move"]]) for m in answer["explain"]})
        values = [value for _, value in pairs]
        assert values == sorted(set(values)) and len(pairs) == len(dict(pairs))
        assert all(margin * value >= 0 and abs(value) <= 1 for margin, value in pairs)
