"""What a class hands in: files of moves, bots and models, some of them broken."""

import csv
import json
import shutil
import sys
from pathlib import Path

import pytest
from commands import EXAMPLES, lines, need_module
from plain_rules import TICTACTOE

PERFECT = EXAMPLES / "models/perfect.csv"
HEADER, *ROWS = PERFECT.read_text().split()


def bot(name, body):
    Path(name).write_text(f"import json, random, sys\n{body}\n")
    return f"cmd:{sys.executable} {name}"


def chatty(name="chatty.py"):
    return bot(name, "for board in sys.stdin: print('Hmm', flush=True)")


@pytest.fixture(scope="module")
def quickest(noughts):
    """All the best moves of each board."""
    boards = TICTACTOE.live()
    best = {}
    for board, answer in zip(boards, noughts.json_lines("infer minimax", stdin=lines(boards))):
        top = max(answer["scores"][move] for move in TICTACTOE.moves(board))
        best[board] = [move for move in TICTACTOE.moves(board) if answer["scores"][move] == top]
    return best


def test_an_exported_file_of_moves_gets_the_grade_of_its_player(noughts, classic):
    noughts("export -o moves.csv", classic)
    assert noughts.json("grade moves.csv") == {
        **noughts.json("grade", classic),
        "player": "moves.csv",
    }
    assert noughts("infer --quiet", PERFECT, "xx..o....").stdout == "2\n"


def test_a_file_of_moves_as_a_spreadsheet_saves_it(noughts):
    rows = [row.upper().replace(",", ";") for row in [HEADER, *reversed(ROWS)]]
    Path("Moves.CSV").write_text("\r\n".join(rows), encoding="utf-16")
    noughts("grade Moves.CSV --require perfect")


def test_missing_boards_are_counted_and_named(noughts):
    unanswered = ROWS[-1].split(",")[0] + ","
    Path("moves.csv").write_text(lines([HEADER, ROWS[0], *ROWS[3:-1], unanswered]))
    grade = noughts.json("grade moves.csv", status=2)
    assert (grade["missing"], grade["illegal"], grade["quickest"]) == (3, 0, 4517)
    assert ROWS[1].split(",")[0] in grade["error"] and "export random" in grade["error"]


def test_a_file_of_moves_is_graded_on_a_large_board_too(noughts):
    Path("moves.csv").write_text("board,move\n" + "." * 42 + ",3\n")
    grade = noughts.json("grade moves.csv --rules connect4 --sample 5 --games 4", status=2)
    assert grade["missing"] == 5 and grade["first"]["p_loss"] == 1


def test_each_listed_move_is_held_to_the_standard(noughts, quickest):
    rows = [f"{board},{move}" for board, moves in quickest.items() for move in moves]
    Path("moves.csv").write_text(lines([HEADER, *rows]))
    noughts("grade moves.csv --require perfect")
    Path("moves.csv").write_text(lines([HEADER, *rows, "xx..o....,8"]))
    grade = noughts.json("grade moves.csv --require perfect --worst 9", status=1)
    assert grade["quickest"] == 4519.5 and [m["move"] for m in grade["worst"]] == [8]


@pytest.mark.parametrize(
    "name, text, words",
    [
        ("a.onnx", "x", "cmd:python3 onnx_bot.py a.onnx"),
        ("a.py", "x", "cmd:python3 a.py"),
        ("a.csv", "6,8,3,4,2,0,lose\n", "holds games"),
        ("a.csv", lines([HEADER, *ROWS[:50], "x........,0"]), "a.csv:52"),
    ],
    ids=range(4),
)
def test_what_cannot_be_a_player_shows_the_way(noughts, name, text, words):
    Path(name).write_text(text)
    message = noughts.error("grade", name)
    assert words in message and "--skip-bad" not in message


def test_a_bot_that_breaks_ties_at_random_can_meet_a_requirement(noughts, quickest):
    answer = "random.seed(1)\nfor b in sys.stdin: print(random.choice(best[b.strip()]), flush=True)"
    player = bot("ties.py", f"best = json.load(open('best.json'))\n{answer}")
    Path("best.json").write_text(json.dumps(quickest))
    assert "--repeat" in noughts("grade --require perfect", player, status=1).stderr
    noughts("grade --require perfect --repeat 3", player)

    # Right at first, and wrong or illegal only when it is asked a third time.
    late = "for i, b in enumerate(sys.stdin):\n  b = b.strip()\n  print({}, flush=True)"
    for move, status in [(8, 1), (0, 2)]:
        choice = f"{move} if i > 9040 and b == 'xx..o....' else best[b][0]"
        player = bot("late.py", "best = json.load(open('best.json'))\n" + late.format(choice))
        noughts("grade --require perfect --repeat 2", player)
        noughts("grade --require perfect --repeat 3", player, status=status)


def test_a_bad_player_costs_the_others_in_the_arena_nothing(noughts):
    arena = "arena --games 20 --seed 1 --elo heuristic random"
    bad = [chatty(), "nothing.json"]
    *good, first, second = noughts.json_lines(arena, *bad, status=2)
    assert good == noughts.json_lines(arena)
    errors = {line["player"]: line["error"] for line in (first, second)}
    assert "'Hmm'" in errors[bad[0]] and "No such file" in errors[bad[1]]
    assert noughts(arena, *bad, status=2).stdout.count(" error\n") == 2


def test_the_odd_game_out_gets_the_error(noughts, perfect, classic):
    other = EXAMPLES.parent.parent / "model/bundled/connect4.json"
    grades = noughts.json_lines("grade", other, perfect, classic, status=2)
    assert "plays connect4" in grades[0]["error"]
    assert [grade["verdict"] for grade in grades[1:]] == ["perfect", "can be beaten"]


@pytest.mark.torch
def test_ten_hand_ins_get_one_csv(noughts, perfect, classic):
    torch = need_module("torch")
    shutil.copy(PERFECT, "1.csv")
    noughts("export heuristic -o 2.csv")
    shutil.copy(perfect, "3.json")
    shutil.copy(EXAMPLES / "models/perfect.pt", "4.pt")
    noughts("selfplay q --seed 1 -o 5.json")
    torch.jit.script(torch.nn.Identity()).save("6.pt")
    Path("7.json").write_bytes(classic.read_bytes()[:900])
    Path("8.csv").write_text(lines([HEADER, *ROWS[:-20]]))
    files = sorted(map(str, Path().glob("[1-8].*")))
    players = [*files, chatty(), f"cmd:{sys.executable} {EXAMPLES / 'bot.py'}"]

    rows = list(csv.DictReader(noughts("grade --csv", *players, status=2).stdout.splitlines()))
    assert [row["player"] for row in rows] == players
    causes = {6: "truncated", 7: "It lacks 20", 8: "'Hmm'"}
    for i, row in enumerate(rows):
        assert causes[i] in row["error"] if i in causes else row["error"] == ""
    assert [row["quickest"] for row in rows[:5]] == ["4520", "4332", "4520", "4520", "4035"]
    for i in (5, 9):
        assert rows[i]["quickest"] == str(noughts.json("grade", players[i])["quickest"])
    table = noughts("grade", *players, status=2).stdout.splitlines()
    assert len(table) == 11 and all(map(str.startswith, table[1:], players))
