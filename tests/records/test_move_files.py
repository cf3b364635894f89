"""A player's file of moves is graded as it stands, and never by the reading that suits it."""

from pathlib import Path

import pytest
from commands import EXAMPLES, lines
from plain_rules import TICTACTOE

ROWS = (EXAMPLES / "models/perfect.csv").read_text().split()[1:]
GUESSES = {
    "legal": lambda board: TICTACTOE.moves(board)[0],
    "constant": lambda board: 4,
    "tensor": lambda board: f"tensor({TICTACTOE.moves(board)[0]})",
    "shares": lambda board: ",".join(f"0.{board.count('.') + cell}1" for cell in range(9)),
}


@pytest.mark.parametrize(
    "header, guess",
    [
        ("board,label,prediction", "legal"),
        ("board,label,prediction", "constant"),
        ("board,move,prediction", "legal"),
        ("board,move,prediction", "tensor"),
        ("board,label,mine", "tensor"),
        ("board,label,result", "legal"),
        ("board,best,move", "legal"),
        ("", "legal"),
        ("board,label," + ",".join(f"p{cell}" for cell in range(9)), "shares"),
    ],
)
def test_a_second_column_of_moves_is_refused(noughts, header, guess):
    rows = [f"{row},{GUESSES[guess](row[:9])}" for row in ROWS]
    Path("moves.csv").write_text(lines([header, *rows]))
    assert "one column of moves" in noughts.error("grade moves.csv")


def test_other_columns_and_moves_from_1_are_read(noughts):
    rows = [f"{i},{row[:9]},{int(row[10]) + 1},0.{i}" for i, row in enumerate(ROWS)]
    Path("moves.csv").write_text(lines([",board,move,confidence", *rows]))
    assert "from 1" in noughts("grade moves.csv --require perfect").stderr


@pytest.mark.parametrize("row", ["x........,0", "....x....,4", "121212000,0", "x........,9"])
def test_an_illegal_move_in_a_short_file_is_named(noughts, row):
    Path("moves.csv").write_text(f"board,move\n{row}\n")
    assert "moves.csv:2: the best move" in noughts.error("grade moves.csv")


@pytest.mark.parametrize("empty", ".-")
def test_othello_moves_are_read_with_their_side(noughts, empty):
    text = noughts("export heuristic --rules othello4 --format csv -o -").stdout
    Path("o.csv").write_text(text.replace("-", empty).replace(".", empty))
    grade = noughts.json("grade o.csv --rules othello4")
    assert grade == {**noughts.json("grade heuristic --rules othello4"), "player": "o.csv"}


@pytest.mark.parametrize("command", ["grade", "records", "grade random --positions"])
def test_the_empty_board_of_another_game_is_not_taken_for_ours(noughts, command):
    Path("moves.csv").write_text("board,move\n" + "." * 42 + ",3\n")
    assert "In the first row" not in noughts(command, "moves.csv", status=2).stderr


def test_moves_for_another_game_are_not_called_games(noughts):
    noughts("export heuristic --rules 4x4k3g --format csv -o moves.csv")
    message = noughts.error("grade moves.csv")
    assert "16 cells" in message and "holds games" not in message
