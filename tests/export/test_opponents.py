"""The exported opponents have the product's rules, moves and values."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

import consumers
import pytest
from commands import EXAMPLES, ROOT, lines, need_module, need_node, need_program, run
from consumers import BUILDS
from plain_othello import Othello
from plain_rules import CONNECT4, LOST_BUT_CAN_BLOCK, TICTACTOE, Rules, games_in

DEEPEST = 4
GAMES = {"tictactoe": TICTACTOE, "connect4": CONNECT4, "othello": Othello()}
TRAINED = {"5x9k7": Rules(5, 9, 7), "4x4k3g": Rules(4, 4, 3, True), "othello4": Othello(4)}
ALL = [*GAMES, *(pytest.param(name, marks=pytest.mark.torch) for name in TRAINED)]
pytestmark = pytest.mark.unsanitized


@dataclass
class Step:
    """A position by the plain rules. Side 0 is the end of the game."""

    board: str
    side: int
    legal: list
    result: int
    text: str  # As infer reads it.


def steps_of(rules, game):
    digits = str.maketrans("-.XxOo", "001122")
    if isinstance(rules, Rules):
        for number, board in enumerate(rules.boards_of(game)):
            side = 0 if rules.result(board) else 1 + number % 2
            yield Step(
                board.translate(digits), side, rules.moves(board), rules.result(board), board
            )
        return
    for board, mark in rules.turns_of(game):
        lead = board.count("X") - board.count("O")
        result = 0 if mark else 1 if lead > 0 else 2 if lead < 0 else 3
        legal = rules.moves(board, mark) if mark else []
        yield Step(
            board.translate(digits), [None, "X", "O"].index(mark), legal, result, f"{board} {mark}"
        )


def cell_named(name):
    """Of Othello."""
    return "abcdefgh".index(name[0]) + 8 * (int(name[1]) - 1)


@pytest.fixture(scope="module")
def model(noughts, made):
    @functools.cache
    def named(name):
        if name in GAMES:
            return "bundled"
        games = noughts(f"datagen --games 500 --keep all --seed 1 --rules {name}").stdout
        flags = "--recipe playout --hidden 32,16 --batch 256 --steps 64 --lr 0.01 --seed 1"
        noughts(f"train - --rules {name} {flags} -o", made / f"{name}.json", stdin=games)
        return made / f"{name}.json"

    return named


@pytest.fixture(scope="module")
def played(noughts):
    @functools.cache
    def games_of(name):
        games = games_in(noughts(f"datagen --games 12 --keep all --seed 3 --rules {name}").stdout)
        return [(game, list(steps_of({**GAMES, **TRAINED}[name], game))) for game in games]

    return games_of


@pytest.fixture(scope="module")
def consumer(noughts, made, model):
    @functools.cache
    def built(name, tool):
        path = made / f"{name}.{'mjs' if tool == 'node' else 'h'}"
        noughts(f"export --rules {name} -o", path, model(name))
        command = [need_node(), consumers.HERE / "opponent_consumer.js", path]
        if tool != "node":
            command = [consumers.build(tool, path, "opponent_consumer.c")]
        return lambda questions: [
            json.loads(line) for line in run(*command, stdin=lines(questions)).stdout.splitlines()
        ]

    return built


each_tool = pytest.mark.parametrize("tool", [*BUILDS, "node"])


@each_tool
@pytest.mark.parametrize("name", ALL)
def test_whole_games_follow_the_rules(consumer, played, name, tool):
    questions, expected = [], []
    for game, steps in played(name):
        for step, move, after in zip(steps, game, steps[1:]):
            start = "-" if step is steps[0] else step.board
            questions += [f"ask {step.board} {step.side} 0", f"play {start} {step.side} {move}"]
            expected += [[0, step.legal], [after.side, after.board]]
            if after.side == step.side:
                questions.append(f"ask {after.board} {3 - step.side} 1")
                expected.append([0, [], -1])
        questions += [f"ask {steps[-1].board} {side} 1" for side in (1, 2)]
        expected += [[steps[-1].result, [], -1]] * 2
    assert ([0, [], -1] in expected) == name.startswith("othello")
    assert consumer(name, tool)(questions) == expected


@pytest.mark.parametrize("name", ALL)
def test_the_search_makes_the_products_moves(noughts, model, consumer, played, name):
    live = [step for _, steps in played(name) for step in steps if step.side]
    live = live[:: 1 + len(live) // (40 if name == "5x9k7" else 200)]
    boards = lines(step.text for step in live)
    by_depth = [
        [
            answer["move"]
            for answer in noughts.json_lines(
                f"infer --rules {name}", f"{model(name)}@depth={depth}", stdin=boards
            )
        ]
        for depth in range(1, DEEPEST + 1)
    ]
    questions = [f"ask {step.board} {step.side} {DEEPEST}" for step in live]
    for tool in [*BUILDS, "node"]:
        # The slow ones get every fourth position.
        every = 4 if tool in ("sanitized", "node") else 1
        answers = consumer(name, tool)(questions[::every])
        assert [tuple(answer[2:]) for answer in answers] == list(zip(*by_depth))[::every], tool
    assert by_depth[0] != by_depth[-1]


@pytest.mark.parametrize("name", GAMES)
def test_the_levels_choose_from_the_products_moves(noughts, consumer, played, name):
    games = [steps for _, steps in played(name)]
    choices = []
    for level in range(1, 6):
        # The higher levels are slow, so they get fewer and later positions.
        steps = [game[(len(game) - 1) * (level + 3) // 10] for game in games[: 13 - 2 * level]]
        # Below the highest level, a move may come in only one of the 20 moods.
        asked = [
            step.text for step in steps for _ in range(12 * len(step.legal) if level == 5 else 160)
        ]
        command = f"infer bundled@level={level} --rules {name} --seed 1"
        answers = noughts(command, stdin=lines(asked)).stdout.split()
        seen = {step.text: set() for step in steps}
        for text, move in zip(asked, answers, strict=True):
            seen[text].add(int(move) if move.isdigit() else cell_named(move))
        expected = [sorted(seen[step.text]) for step in steps]
        questions = [f"level {step.board} {step.side} {level}" for step in steps]
        assert consumer(name, "gcc")(questions) == consumer(name, "node")(questions) == expected
        choices += [(len(moves), len(step.legal)) for moves, step in zip(expected, steps)]
    assert any(1 < chosen for chosen, _ in choices)
    assert any(3 * chosen <= legal for chosen, legal in choices)


@pytest.mark.parametrize("tool", ["gcc", "node"])
@pytest.mark.parametrize("moves, blocks", LOST_BUT_CAN_BLOCK)
def test_a_level_blocks_even_when_every_move_loses(consumer, tool, moves, blocks):
    step = list(steps_of(CONNECT4, moves))[-1]
    questions = [f"level {step.board} {step.side} {level}" for level in (2, 3, 4, 5)]
    assert consumer("connect4", tool)(questions) == [blocks] * 4


@each_tool
@pytest.mark.parametrize("name", GAMES)
def test_minus_one_stands_for_two(consumer, played, name, tool):
    game, steps = played(name)[0]
    step, ask = steps[3], consumer(name, tool)
    minus = step.board.replace("2", "m")
    plain, signed, after = ask(
        [f"ask {step.board} 2 2", f"ask {minus} -1 2", f"play {minus} -1 {game[3]}"]
    )
    assert plain == signed and after == [1, steps[4].board.replace("2", "m")]


@each_tool
@pytest.mark.parametrize(
    "name, board",
    [
        ("tictactoe", "000070000"),
        ("tictactoe", "110000000"),
        ("tictactoe", "200000000"),
        ("tictactoe", "111222000"),
        ("connect4", "1" + "0" * 41),
        ("othello", "0" * 64),
    ],
)
def test_a_bad_board_gets_no_answer(consumer, name, board, tool):
    assert consumer(name, tool)([f"ask {board} {side} 1" for side in (1, 2)]) == [[-1, [], -1]] * 2


@each_tool
def test_a_bad_side_or_move_changes_nothing(consumer, tool):
    moves = [(0, 1), (3, 1), (1, 1), (2, 0), (2, -1), (2, 9), (2, 99)]
    answers = consumer("tictactoe", tool)(f"play 100000000 {side} {move}" for side, move in moves)
    assert answers == [[-1, "100000000"]] * len(moves)


@pytest.mark.parametrize(
    "call, words",
    [
        ('play(board, 1, "4")', "not the string 4"),
        ("search(board, 1, 0)", "a depth"),
        ("level_move(board, 1, 6)", "a level"),
        ("start(new Int8Array(10))", "9 cells"),
    ],
)
def test_javascript_names_a_bad_argument(noughts, call, words):
    noughts("export bundled -o player.mjs")
    script = (
        f'import * as p from "./player.mjs"; const board = p.noughts_start(); p.noughts_{call};'
    )
    message = run(need_node(), "--input-type=module", stdin=script, status=1).stderr
    assert words in message.split("\nRangeError: ")[1]


@pytest.mark.torch
@pytest.mark.parametrize("name", ALL[1:])
def test_torchscript_and_onnx_give_the_products_values(noughts, model, played, name):
    torch = need_module("torch")
    steps = [step for _, game in played(name) for step in game]

    def seen_by(step, side):
        return [0 if cell == "0" else 1 if int(cell) == side else -1 for cell in step.board]

    boards = [seen_by(step, side) for step in steps for side in (1, 2)]
    for ending in ("pt", "onnx"):
        noughts(f"export --rules {name} -o values.{ending}", model(name))
    values = torch.jit.load("values.pt")(torch.tensor(boards)).tolist()
    script = consumers.HERE / "onnx_consumer.js"
    done = run(need_node("onnxruntime-web"), script, "values.onnx", stdin=json.dumps(boards))
    assert json.loads(done.stdout)["value"] == pytest.approx(values, abs=1e-4)

    # A move's score is the value of the position that it leads to, for the side that made it.
    value_of = dict(zip(map(tuple, boards), values))
    for game, steps in played(name):
        boards = lines(step.text for step in steps[:-2])
        answers = noughts.json_lines(f"infer --rules {name}", model(name), stdin=boards)
        for answer, move, step, after in zip(answers, game, steps, steps[1:]):
            value = -value_of[tuple(seen_by(after, 3 - step.side))]
            assert answer["scores"][move] == pytest.approx(value, abs=1e-4)


@pytest.mark.parametrize("name", GAMES)
def test_typescript_checks_the_module_and_its_users(noughts, name):
    noughts(f"export bundled --rules {name} -o player.mjs")
    Path("game.mts").write_text(
        """import * as player from "./player.mjs";
        const board = player.noughts_start(new Int8Array(player.NOUGHTS_CELLS));
        const next: number = player.noughts_play(board, 1, player.noughts_level_move(board, 1, 3));
        const game = new player.Game().copy();
        game.play(game.think(game.moves().length + game.cells[0]));
        // @ts-expect-error
        player.noughts_search("x..", next, 2);"""
    )
    Path("copy.mjs").write_text(Path("player.mjs").read_text())
    tsc = [need_node("typescript"), ROOT / "tests/node_modules/typescript/bin/tsc"]
    flags = "--noEmit --strict --noUnusedLocals --allowJs --checkJs --module nodenext"
    run(*tsc, *flags.split(), "--lib", "es2022,dom", "game.mts", "copy.mjs")


def compiled(headers, body, status=0):
    includes = "".join(f'#include "{header}"\n' for header in headers)
    Path("main.c").write_text(f"{includes}int main(void) {{ {body} }}\n")
    flags = ["-std=c99", *consumers.STRICT, "-fsyntax-only"]
    return run(need_program("gcc"), *flags, "main.c", status=status).stderr


def test_a_header_may_be_included_twice_but_another_of_its_name_may_not(noughts):
    noughts("export bundled -o a.h")
    noughts("export -o b.h", EXAMPLES / "models/perfect.json")
    compiled(["a.h", "a.h"], "return NOUGHTS_CELLS;")
    assert "redefinition" in compiled(["a.h", "b.h"], "return 0;", status=1)


def test_names_that_differ_only_in_case_never_give_the_wrong_size(noughts):
    noughts("export bundled -o a.h --name bot")
    noughts("export bundled -o same.h --name BOT")
    noughts("export bundled -o other.h --name Bot --rules connect4")
    compiled(["a.h", "same.h"], "return BOT_CELLS;")
    assert "two_headers" in compiled(["a.h", "other.h"], "return BOT_CELLS;", status=1)
