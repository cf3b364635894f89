"""Games and positions in random layouts, and tables that are no game: none is misread."""

import random
import subprocess

import pytest
from commands import lines
from plain_rules import CONNECT4, TICTACTOE, numbers

pytestmark = pytest.mark.unsanitized

GAMES = {"tictactoe": (TICTACTOE, 9, 9), "connect4": (CONNECT4, 42, 7)}
TABLES = 12


def random_game(chance, rules):
    moves = []
    board = rules.boards_of([])[0]
    while not rules.result(board):
        moves.append(chance.choice(rules.moves(board)))
        board = rules.play(board, moves[-1])
    return moves, rules.result(board)


def other_columns(chance, count):
    """Each is a list of names, and a list of rows of fields."""
    kinds = {
        "id": lambda i: i,
        "player": lambda i: chance.choice(["ann", "bo", "Bot 2"]),
        "rating": lambda i: chance.randrange(1200, 1800),
        "date": lambda i: f"2024-03-{i % 28 + 1:02}",
        "value": lambda i: chance.choice([-1, 0, 1]),
        "table": lambda i: chance.randrange(1, 7),
        "seconds": lambda i: round(chance.uniform(0, 9), 2),
    }
    names = chance.sample(sorted(kinds), chance.randrange(3))
    return [([name], [[kinds[name](i)] for i in range(count)]) for name in names]


def table_text(chance, columns):
    chance.shuffle(columns)
    rows = [sum(fields, []) for fields in zip(*(rows for _, rows in columns))]
    if chance.random() < 0.5:
        rows.insert(0, sum((names for names, _ in columns), []))
    separator = chance.choice(",;\t")
    return lines(separator.join(map(str, row)) for row in rows)


def games_table(chance, rules, cells, _moves):
    games = [random_game(chance, rules) for _ in range(chance.choice([25, 60]))]
    first = chance.randrange(2)
    written = [[move + first for move in moves] for moves, _ in games]
    shape = chance.choice(["", " ", "-", "fields", "padded"])
    if shape == "padded":
        filler = chance.choice(["", -1, "?"])
        names = [f"move{i + 1}" for i in range(cells)]
        moves = (names, [game + [filler] * (cells - len(game)) for game in written])
    elif shape == "fields":
        moves = (["moves"], written)
    else:
        moves = (["moves"], [[shape.join(map(str, game))] for game in written])
    labels = chance.choice(["win lose draw", "X O tie", "1 -1 0", "1 2 0"]).split()
    results = [(["result"], [[labels[result - 1]] for _, result in games])] * chance.randrange(2)
    text = table_text(chance, [moves, *results, *other_columns(chance, len(games))])
    words = ["", "win", "lose", "draw"]
    return text, lines(",".join(map(str, [*game, words[result]])) for game, result in games)


def positions_table(chance, rules, cells, moves):
    rows = []
    for _ in range(chance.choice([30, 80])):
        game, _ = random_game(chance, rules)
        ply = chance.randrange(len(game))
        rows.append((numbers(rules.boards_of(game[:ply])[-1]), game[ply]))
    symbols = chance.choice(["0 1 2", "0 1 -1", "b x o", ". X O"]).split()
    shape = chance.choice(["cells", "text", "planes"])
    if shape == "planes":
        names = [f"{side}{cell}" for side in "xo" for cell in range(cells)]
        boards = (names, [[int(c == side) for side in (1, 2) for c in board] for board, _ in rows])
    elif shape == "text":
        boards = (["board"], [[" ".join(symbols[c] for c in board)] for board, _ in rows])
    else:
        names = [f"c{cell}" for cell in range(cells)]
        boards = (names, [[symbols[c] for c in board] for board, _ in rows])
    first = chance.randrange(2)
    labels = ([chance.choice(["move", "label"])], [[move + first] for _, move in rows])
    if chance.random() < 0.3:
        names = [f"m{move}" for move in range(moves)]
        labels = (names, [[int(m == move) for m in range(moves)] for _, move in rows])
    text = table_text(chance, [boards, labels, *other_columns(chance, len(rows))])
    return text, lines(",".join(map(str, [*board, move])) for board, move in rows)


def no_game(chance, _rules, cells, _moves):
    """Counts and answers, as in a survey."""
    count = chance.choice([30, 80])
    highest, sparse = chance.choice([1, 2, 5, 8]), chance.choice([0, 0.5, 0.9])
    width = chance.choice([5, 9, 10, cells + 1, cells + 7, 2 * cells + 1, 60])
    answers = [
        [0 if chance.random() < sparse else chance.randint(0, highest) for _ in range(width)]
        for _ in range(count)
    ]
    columns = [([f"q{i + 1}" for i in range(width)], answers), *other_columns(chance, count)]
    return table_text(chance, columns), None


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [games_table, positions_table, no_game])
def test_each_table_is_read_rightly_or_refused(noughts, kind, game, seed):
    chance = random.Random(f"{kind.__name__} {game} {seed}")
    read = 0
    for _ in range(TABLES):
        text, wanted = kind(chance, *GAMES[game])
        words = noughts.words("records - -o - --rules", game)
        done = subprocess.run(words, input=text, capture_output=True, text=True)
        assert done.returncode == 2 or (done.returncode, done.stdout) == (0, wanted), text[:400]
        read += done.returncode == 0
    assert kind is no_game or read > TABLES / 2
