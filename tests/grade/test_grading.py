"""grade and arena, from outside."""

import csv
from pathlib import Path

import pytest
from commands import lines
from plain_rules import TICTACTOE


def test_the_solver_agrees_with_a_public_table_on_every_move(noughts, reference):
    rows = list(csv.reader((reference / "positions/tictacnet.csv").read_text().splitlines()))[1:]
    boards = ["".join(".xo"[int(r[i]) + 2 * int(r[9 + i])] for i in range(9)) for r in rows]
    answers = noughts.json_lines("infer minimax --explain", stdin=lines(boards))
    assert len(answers) == len(rows) == 4520
    for row, answer in zip(rows, answers):
        result = ["loss", "draw", "win"][1 + int(row[28]) * (1 if row[27] == "0" else -1)]
        keeping = [move["move"] for move in answer["explain"] if move["result"] == result]
        assert keeping == [cell for cell in range(9) if row[18 + cell] == "1"]


@pytest.mark.parametrize(
    "name", ["Test_L3_R1", "Test_L2_R1", pytest.param("Test_L2_R2", marks=pytest.mark.unsanitized)]
)
def test_the_solver_gives_the_published_connect_four_scores(noughts, reference, name):
    command = "grade random --rules connect4 --first-cell 1 --games 1 --positions"
    assert noughts.json(command, reference / "connect4" / name)["positions"] == 1000
    moves, score = (reference / "connect4" / name).read_text().split()[:2]
    Path("wrong.txt").write_text(f"{moves} {int(score) + 1}\n")
    assert f"the solver finds {score}." in noughts.error(command, "wrong.txt")


def test_require_is_a_gate(noughts, perfect):
    noughts("grade minimax --require perfect", perfect)
    noughts("grade --require never-loses --explore 0.01", perfect, status=1)
    done = noughts("grade minimax heuristic --require never-loses", status=1)
    assert "heuristic does not meet" in done.stderr and "minimax" not in done.stderr


def test_a_beatable_player_is_shown_a_game_that_it_loses(noughts):
    grade = noughts.json("grade heuristic")
    line = grade["second"]["losing_line"]
    boards = TICTACTOE.boards_of(line)
    assert TICTACTOE.result(boards[-1]) == 1
    replies = noughts("infer heuristic", stdin=lines(boards[1:-1:2])).stdout.split()
    assert [int(reply) for reply in replies] == line[1::2]
    assert ",".join(map(str, line)) in noughts("grade heuristic").stdout


def test_worst_lists_real_mistakes(noughts, classic):
    worst = noughts.json("grade --worst 5", classic)["worst"]
    assert len(worst) == 5
    for mistake in worst:
        answer = noughts.json("infer --explain", classic, mistake["board"])
        results = {move["move"]: move["result"] for move in answer["explain"]}
        assert results[answer["move"]] == mistake["result"] == "loss"
        assert results[mistake["best_moves"][0]] == mistake["best_result"] == "win"


def test_a_name_stays_text_in_csv(noughts, perfect):
    name = '=1+1,"a".json'
    Path(name).symlink_to(perfect)
    rows = list(csv.DictReader(noughts("grade --csv random", name).stdout.splitlines()))
    assert [row["player"] for row in rows] == ["random", "'" + name]
    assert float(rows[0]["first_p_win"]) == pytest.approx(737 / 1260)


def test_the_arena_plays_every_pair_from_both_sides(noughts):
    command = "arena random heuristic minimax --games 200 --seed 1 --records games.csv"
    pairs = {(line["first"], line["second"]): line for line in noughts.json_lines(command)}
    assert len(pairs) == 6
    assert pairs["random", "minimax"]["first_wins"] == 0
    assert not pairs["minimax", "heuristic"]["varied"]
    saved = noughts.json("records games.csv")
    for key in ("games", "first_wins", "second_wins", "draws"):
        assert saved[key] == sum(line[key] for line in pairs.values())
    varied = noughts.json_lines("arena minimax heuristic --explore 0.2 --games 200")
    assert all(line["varied"] for line in varied)


def test_a_figure_that_the_positions_cannot_show_is_not_given(noughts):
    # A sample holds no position with a win at once.
    sample = "grade random --rules connect4 --sample 20 --games 1 --seed 1"
    assert noughts.json(sample)["missed_wins"] is None
    assert "missed wins" not in noughts(sample).stdout
    [row] = csv.DictReader(noughts(f"{sample} --csv").stdout.splitlines())
    assert row["missed_wins"] == ""

    for board, missed in [("xx.oo....", [4 / 5, None]), ("xx..o....", [None, 5 / 6])]:
        grade = noughts.json("grade random --positions -", stdin=board)
        assert [grade["missed_wins"], grade["missed_blocks"]] == pytest.approx(missed)
        text = noughts("grade random --positions -", stdin=board).stdout
        assert ["missed wins" in text, "missed blocks" in text] == list(map(bool, missed))
