"""How a file's layout is chosen, and what is said about it.

layouts/ and field/ imitate public files.
"""

import csv
import io
import json
import random
import re
import shlex
from pathlib import Path

import pytest
from commands import lines

CASES = [
    {**case, "path": table.with_name(case["file"])}
    for table in sorted(Path(__file__).parent.glob("*/cases.tsv"))
    for case in csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    if not case.get("command", "").startswith("infer")
]


def cases(expect):
    chosen = [case for case in CASES if case["expect"].startswith(expect)]
    return pytest.mark.parametrize("case", chosen, ids=[case["file"] for case in chosen])


def columns_in(note):
    return re.search(r"with --columns (\S+?)\.?\s", note)[1]


def commands_in(message):
    """The words after 'noughts' of each command that a question offers."""
    return [shlex.split(line)[1:] for line in re.findall(r"^noughts \w+ .*", message, re.M)]


@cases("read")
def test_a_file_is_read_rightly_and_its_note_repeats_that(noughts, case):
    command = f"records -o - {case['flags']}"
    done = noughts(command, case["path"])
    assert done.stdout == case["path"].with_suffix(".want").read_text()
    assert "warning" not in done.stderr
    if "--columns" in done.stderr:
        again = noughts(command, case["path"], "--columns", columns_in(done.stderr))
        assert again.stdout == done.stdout


@cases("ask")
def test_a_file_is_read_rightly_or_one_of_the_commands_offered_does_that(noughts, case):
    wanted = case["path"].with_suffix(".want").read_text()
    with noughts.start(f"records -o - {case['flags']}", case["path"]) as process:
        out, message = process.communicate()
    if process.returncode == 0:
        assert out == wanted
    else:
        assert (process.returncode, out) == (2, "") and " | " in message
        assert wanted in [noughts("", *words, "-o", "-").stdout for words in commands_in(message)]


@cases("refuse")
def test_a_refusal_says_what_the_file_is_and_skipping_does_not_help(noughts, case):
    for flags in ("", "--skip-bad"):
        message = noughts(f"records -o - {case['flags']} {flags}", case["path"], status=2).stderr
        assert re.search(case["expect"].removeprefix("refuse:"), message)
        assert "--skip-bad" not in message


PIECES = [
    *"#,;|\t\"'[](){}\\%/ \n\r-1905xo",
    "\r\n",
    "//",
    "win",
    "Game 2",
    "×",
    "moves",
    "0,3,1,4,2",
]


@pytest.mark.parametrize("seed", range(60))
def test_no_text_in_a_column_of_names_changes_the_games(noughts, seed):
    chance = random.Random(seed)
    plain = noughts("datagen --games 40 --keep all --seed", seed).stdout
    order = chance.sample(["player", "event", "moves", "result"], 4)
    text = io.StringIO(newline="")
    writer = csv.DictWriter(
        text,
        order,
        delimiter=chance.choice(",;\t"),
        quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    )
    writer.writeheader()
    between = chance.choice([" ", ",", "-", ""])
    for line in plain.splitlines():
        *moves, result = line.split(",")
        names = ["".join(chance.choices(PIECES, k=chance.randrange(5))) for _ in range(2)]
        row = {"player": names[0], "event": names[1], "moves": between.join(moves)}
        writer.writerow({**row, "result": result})
    Path("games.csv").write_bytes(text.getvalue().encode())

    done = noughts("records games.csv -o - --json")
    assert done.stdout == plain
    counts = json.loads(done.stderr.splitlines()[-1])["rows"]
    assert counts == {"data": 40, "header": 1, "comment": 0, "empty": 0, "skipped": 0}
    assert noughts("records games.csv -o - --columns", columns_in(done.stderr)).stdout == plain


@pytest.mark.parametrize("seed", range(20))
def test_every_row_is_counted_as_what_it_is(noughts, seed):
    chance = random.Random(seed)
    games = noughts(f"datagen --games {chance.choice([30, 1500])} --keep all --seed", seed).stdout
    start = chance.choice(["", "7,", "ann,"])
    header = "id," * bool(start) + "moves,result"
    others = {
        "header": [header],
        "comment": ["# a remark", "#7,1,4,0,2,5,6,win" if start != "ann," else "// ann", "% x"],
        "empty": ["", ",,,", "  "],
        "skipped": [f"{start}4,4,0,1,2,win", f"{start}0,1,win"],
    }
    rows = [("header", header)]
    for game in games.splitlines():
        rows.append(("data", start + game))
        if chance.random() < 0.2:
            kind = chance.choice(list(others))
            rows.append((kind, chance.choice(others[kind])))
    counts = noughts.json("records - --skip-bad", stdin=lines(text for _, text in rows))["rows"]
    assert counts == {kind: [k for k, _ in rows].count(kind) for kind in ["data", *others]}


GAMES = [[6, 8, 3, 4, 2, 0], [0, 3, 1, 4, 2], [2, 1, 7, 4, 3, 5, 8, 6, 0]]
PLAIN = "6,8,3,4,2,0,lose\n0,3,1,4,2,win\n2,1,7,4,3,5,8,6,0,draw\n"
RECORDS = [{"who": {"name": 'a "]}'}, "moves": game} for game in GAMES]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(GAMES),
        json.dumps(GAMES, indent=1),
        json.dumps(RECORDS),
        json.dumps({"version": [1, 2], "data": {"games": RECORDS}}),
        json.dumps({"games": RECORDS, "count": 3}, indent=2),
        json.dumps(["".join(map(str, game)) for game in GAMES]),
        json.dumps([{"moves": [{"row": m // 3, "col": m % 3} for m in game]} for game in GAMES]),
        lines(map(json.dumps, GAMES)),
        lines(map(json.dumps, RECORDS)),
        lines(json.dumps(dict(sorted(r.items(), reverse=i % 2))) for i, r in enumerate(RECORDS)),
        lines({"id": 70 + i, "moves": game} for i, game in enumerate(GAMES)),
        lines(["// exported today", "", *map(json.dumps, RECORDS)]),
        lines(["```json", json.dumps(RECORDS, indent=1), "```"]),
        json.dumps(
            [{"moves": [{"by": "a", "col": m % 3, "row": m // 3} for m in game]} for game in GAMES]
        ),
    ],
    ids=range(14),
)
def test_json_in_many_shapes(noughts, text):
    assert noughts("records - -o -", stdin=text).stdout == PLAIN


def test_a_long_line_of_json_is_read_and_damage_is_named(noughts):
    text = json.dumps({"games": RECORDS * 5000})
    assert noughts.json("records -", stdin=text)["games"] == 15000
    assert "the JSON" in noughts.error("records -", stdin=text[:-40])
    assert "ends too early" in noughts.error("records -", stdin=text[:-2])
    broken = lines([*map(json.dumps, RECORDS), '{"moves": [0, 3', json.dumps(RECORDS[0])])
    assert "standard input:4: the JSON is damaged" in noughts.error("records -", stdin=broken)
    assert noughts.json("records - --skip-bad", stdin=broken)["games"] == 4


def test_the_note_draws_the_first_position(noughts):
    note = noughts("records -", stdin="board,move\nx...o...x,1\nxx..o....,2\n").stderr
    assert "--columns board,move" in note and "O plays cell 1" in note
    assert " X |[.]| .\n" in note


def test_columns_choose_between_two_that_fit(noughts):
    def moves(columns):
        table = "xx..o....,2,8\nx........,4,1\n"
        done = noughts("records - --format examples --columns", columns, stdin=table)
        return [line[-1] for line in done.stdout.split()]

    assert moves("board,move,skip") == ["2", "4"] and moves("board,skip,move") == ["8", "1"]


@pytest.mark.parametrize(
    "columns, words",
    [
        ("moves,winner", "'winner' is not one of"),
        ("skip,result", "needs one game or position"),
        ("board,move,best", "only one of"),
        ("x*9,move", "as many columns"),
        ("cell*9:up,move", "not a whole number"),
        ("cell:up*9,move", "'up' is not one of"),
        ("cell*8,move", "does not have the 9 cells"),
    ],
)
def test_bad_columns_are_named(noughts, columns, words):
    assert words in noughts.error("records - --columns", columns, stdin="1,0,0,0,0,0,0,0,4\n")


def test_boards_with_no_moves_are_called_that(noughts):
    table = noughts("export heuristic --format csv -o -").stdout
    message = noughts.error("records -", stdin=lines(row[:9] for row in table.split()[1::9]))
    assert "boards with no moves" in message and "--skip-bad" not in message


@pytest.mark.parametrize("text", ["4,4,4,4,4\n", "4,0\n1,2\n", '{"board": [1, 1], "move": 4}\n'])
def test_skipping_is_not_offered_where_no_row_would_be_left(noughts, text):
    message = noughts.error("records -", stdin=text)
    assert "None of the rows" in message and "--skip-bad" not in message


def test_an_object_among_rows_of_csv_is_a_bad_row(noughts):
    text = PLAIN + '{"moves": "4021", "turn": "x"}\n'
    assert f":{len(GAMES) + 1}: " in noughts.error("records -", stdin=text)


def test_a_result_may_end_with_a_full_stop(noughts):
    assert noughts.json("records -", stdin="moves,result\n4 0 2 1 6,Win.\n")["first_wins"] == 1


@pytest.mark.parametrize(
    "value",
    [
        {f"game_{i}": game for i, game in enumerate(GAMES * 70)},
        {"games": {f"g{i}": game for i, game in enumerate(GAMES)}, "version": 1},
        {"moves": dict(enumerate(GAMES)), "winner": dict(enumerate(["O", "X", "draw"]))},
        {i: {"moves": game} for i, game in enumerate(GAMES)},
        {"board": {0: "x...o...x", 1: "x........"}, "move": {0: 1, 1: 4}},
        {"x...o...x": 1, "x........": 4},
    ],
    ids=range(6),
)
def test_json_with_a_key_for_each_row_is_not_taken_for_one_record(noughts, value):
    assert "orient='records'" in noughts.error("records -", stdin=json.dumps(value))


def examples_of(noughts, rules, games):
    """For each move of some random games: the board before it, the side, the move and its cell."""
    command = f"datagen --rules {rules} --games {games} --keep all --seed 1"
    rows = []
    for line in noughts(command).stdout.split():
        moves = [int(move) for move in line.split(",")[:-1]]
        height, width = (6, 7) if rules == "connect4" else (3, 3)
        board = [0] * (height * width)
        for ply, move in enumerate(moves):
            cell = move
            while rules == "connect4" and cell + 7 < 42 and board[cell + 7] == 0:
                cell += 7
            rows.append((board.copy(), ply % 2, move, cell))
            board[cell] = 1 + ply % 2
    return rows


def assert_same_examples(noughts, rules, rows, text):
    plain = lines(",".join(map(str, [*board, move])) for board, _, move, _ in rows)
    command = f"records - --rules {rules} --format examples -o -"
    wanted = noughts(f"{command} --columns cell*{len(rows[0][0])},move", stdin=plain).stdout
    assert wanted.count("\n") >= len(rows) and noughts(command, stdin=text).stdout == wanted


@pytest.mark.parametrize("players", [(1, -1), (1, 2), (0, 1), "XO"], ids=str)
def test_a_column_of_players_beside_boards_with_1_for_the_mover(noughts, players):
    rows = examples_of(noughts, "tictactoe", 8)
    text = ["c0,c1,c2,c3,c4,c5,c6,c7,c8,player,move"]
    for board, side, move, _ in rows:
        cells = [0 if mark == 0 else 1 if mark == side + 1 else -1 for mark in board]
        text.append(",".join(map(str, [*cells, players[side], move])))
    assert_same_examples(noughts, "tictactoe", rows, lines(text))


@pytest.mark.parametrize("between", ["", ","])
def test_boards_in_other_letters_are_no_headings(noughts, between):
    rows = examples_of(noughts, "connect4", 2)[2:]
    text = [between.join(".RY"[mark] for mark in board) + f",{move}" for board, _, move, _ in rows]
    assert_same_examples(noughts, "connect4", rows, lines(text))


def test_connect_four_boards_that_show_their_move(noughts):
    rows = examples_of(noughts, "connect4", 10)
    text = ["board,move"]
    for board, side, move, cell in rows:
        after = [*board[:cell], side + 1, *board[cell + 1 :]]
        text.append("".join(".xo"[mark] for mark in after) + f",{move}")
    assert_same_examples(noughts, "connect4", rows, lines(text))


def rows_of(noughts, text, *flags):
    rows = noughts.json("records -", *flags, stdin=text)["rows"]
    return {kind: count for kind, count in rows.items() if count}


def test_a_quote_in_a_comment_ends_with_its_line(noughts):
    text = '# sizes,"big\n4,0,2,1,6\n0,4,1,2,8,6\n# screen 5"\n4,0,2,1,6\n'
    assert rows_of(noughts, text) == {"data": 3, "comment": 2}


def test_a_name_with_a_number_is_no_game_commented_out(noughts):
    text = "event,moves,winner\n" + '2023 open,"4,0,2,1,6",X\n' * 3 + '#1 cup,"0,4,1,2,8,6",O\n'
    assert rows_of(noughts, text) == {"data": 4, "header": 1}


@pytest.mark.parametrize(
    "start, rows",
    [("# made today\n4,0,2,1,6\n", {"comment": 1}), ("#moves,result\n", {})],
)
def test_a_remark_is_not_the_header_that_was_promised(noughts, start, rows):
    text = start + "0,4,1,2,8,6\n4,0,2,1,6\n"
    assert rows_of(noughts, text, "--header") == {"data": 2, "header": 1, **rows}


@pytest.mark.parametrize(
    "text",
    [
        '{"games":["40216","041286"]}',
        '{"games":[[4,0,2,1,6],[4,0,2,1,6]]}',
        '[{"moves":"40216"}]\n[{"moves":"041286"}]',
        "[[4,0,2,1,6],[],[4,0,2,1,6]]",
    ],
)
def test_json_may_wrap_its_games(noughts, text):
    assert rows_of(noughts, text)["data"] == 2


def test_a_table_of_500_columns_is_a_question(noughts):
    chance = random.Random(1)
    text = lines(
        ",".join(map(str, [*board, move, *(chance.randrange(2) for _ in range(457))]))
        for board, _, move, _ in examples_of(noughts, "connect4", 2)
    )
    message = noughts("records - --rules connect4", stdin=text, status=2).stderr
    assert commands_in(message)[0][-1] == "cell*42,move,skip*457"


def test_columns_that_were_sorted_as_text_are_refused(noughts):
    order = sorted(range(16), key=str)
    game = noughts("datagen --rules 4x4k4 --games 5 --keep wins --seed 3 --format examples").stdout
    rows = [[f"c{cell}" for cell in range(16)] + ["move"], *(r.split(",") for r in game.split())]
    text = lines(",".join(row[i] for i in [*order, 16]) for row in rows)
    assert "'c2' follows 'c15'" in noughts.error("records - --rules 4x4k4", stdin=text)


def test_sparse_answers_are_no_boards_but_one_game_repeated_is(noughts):
    answers = [",".join("1" if i == row else "0" for i in range(10)) for row in [1, 9, *[99] * 28]]
    answers[2] = "0,0,0,0,1,2,0,0,0,0"
    for header in [[], [",".join(f"q{i}" for i in range(10))]]:
        assert "--columns" in noughts.error("records -", stdin=lines(header + answers))
    examples = noughts("records - --format examples", stdin="0,3,1,4,2,win\n" * 10).stdout
    assert noughts("records - -o -", stdin=examples).stdout == examples


@pytest.mark.parametrize("count", [7, 25])
def test_a_survey_that_mostly_passes_for_our_examples_is_not_offered_skipping(noughts, count):
    answers = ["0,0,0,0,0,0,0,0,0,0"] * count + ["0,0,1,0,0,0,0,0,0,0", "1,2,0,0,0,0,0,0,0,2"] * 2
    text = lines([*answers, "1,1,1,1,0,0,0,0,0,0"])
    for flags in ("", "--skip-bad"):
        assert "--skip-bad" not in noughts.error(f"records - {flags}", stdin=text)


def test_columns_in_reverse_are_refused(noughts):
    text = "move,c8,c7,c6,c5,c4,c3,c2,c1,c0\n4,0,0,0,0,0,0,0,0,1\n"
    assert "'c7' follows 'c8'" in noughts.error("records -", stdin=text)


def test_moves_of_one_side_are_not_taught_to_the_other(noughts):
    text = "board,x_move\nxx.oo....,2\nx........,4\n"
    done = noughts("records - --format examples", stdin=text)
    assert done.stdout == "1,1,0,2,2,0,0,0,0,2\n" and "not X's turn" in done.stderr


@pytest.mark.parametrize("command", ["records", "train -o model.json"])
def test_digits_that_could_count_from_0_or_1_need_the_flag(noughts, command):
    Path("games.txt").write_text("4455663\n3344556\n")
    message = noughts(f"{command} games.txt --rules connect4", status=2).stderr
    assert [words[-2:] for words in commands_in(message)] == [["--first-cell", n] for n in "01"]


@pytest.mark.parametrize(
    "text, first", [("4455663\n4455667\n", 3), ("4455663\n1122330\n", 4), ("4,4,5,5,6,6,3\n", 4)]
)
def test_a_0_or_the_last_column_settles_what_digits_count_from(noughts, text, first):
    assert noughts("records - --rules connect4 -o -", stdin=text).stdout.startswith(f"{first},")


@pytest.mark.parametrize(
    "rules, text, words",
    [
        ("tictactoe", "h8 j10 i7 k12 l9 g11 m5\n", "Give their game with --rules"),
        ("othello", "some notes\nand more\n", "such as d3c3b3b2"),
        ("connect4", "some notes\nand more\n", "such as 0,0,0,0,0,0,1"),
    ],
)
def test_a_refusal_speaks_of_the_game(noughts, rules, text, words):
    assert words in noughts.error("records - --rules", rules, stdin=text)
