"""Gomoku, Hex, ultimate tic-tac-toe and checkers, which are rules files that are compiled in."""

import os
import re
from pathlib import Path

import pytest
from commands import ROOT, lines, need_node, need_program, run
from rules_files import write

GAMES = ["gomoku", "hex", "ultimate", "checkers"]
NO_COMPILER = {"env": {**os.environ, "PATH": "/nowhere", "CC": "false"}}


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "game, paths",
    [
        ("checkers", [7, 49, 302, 1469, 7361, 36768, 179740, 845931]),
        ("ultimate", [81, 720, 6336, 55080, 473256]),
        ("gomoku", [225, 225 * 224]),
        ("hex", [121, 121 * (120 + 1)]),
    ],
)
def test_the_counts_of_paths_are_the_published_ones(noughts, game, paths):
    assert noughts.json(f"rules {game} --paths {len(paths)}", **NO_COMPILER)["paths"] == paths


@pytest.mark.unsanitized
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_passes_the_checker_and_takes_the_bundled_network(noughts, game):
    noughts(f"rules --new mine.c --like {game}")
    assert Path("mine.c").read_text() == (ROOT / f"rules/{game}.c").read_text()
    model = ROOT / f"model/bundled/{game}.json"
    assert model.stat().st_size <= 3_000_000
    players = [f"{model} --rules mine.c", model, f"bundled --rules {game}"]
    assert (
        len({noughts(f"infer {player} --json --moves -", stdin="\n").stdout for player in players})
        == 1
    )


@pytest.mark.torch
def test_a_model_of_changed_rules_with_the_same_title_needs_its_file(noughts):
    write("checkers", "2 * 40", "2 * 2")
    noughts("train --rules game.c --steps 1 --hidden 16,16 --seed 1 -o model.json")
    assert "--rules FILE.c" in noughts.error("infer model.json --moves 11-15")


def result_of(noughts, game, moves):
    done = noughts(f"infer random --rules {game} --moves", moves, status=1)
    return re.search(r"\w+ has won|a draw", done.stderr)[0]


def in_turns(first, second):
    return " ".join(move for pair in zip(first, [*second, ""]) for move in pair)


def test_six_in_a_row_win_gomoku_too(noughts):
    black, white = "a1 b2 c3 e5 f6 d4".split(), "a15 c15 e15 g15 i15".split()
    assert result_of(noughts, "gomoku", in_turns(black, white)) == "x has won"


def test_each_side_of_hex_joins_its_own_edges_and_a_swap_mirrors_the_stone(noughts):
    slant = [f"{'kjihgfedcba'[row]}{row + 1}" for row in range(11)]
    elsewhere = [f"{column}1" for column in "abcdefghij"]
    assert result_of(noughts, "hex", in_turns(slant, elsewhere)) == "x has won"
    # a3 becomes the other side's c1.
    across = [f"{column}1" for column in "abdefghijk"]
    below = [f"{column}9" for column in "abcdefghij"]
    assert result_of(noughts, "hex", "a3 swap " + in_turns(below, across)) == "o has won"
    assert "not the name" in noughts.error("infer random --rules hex --moves a3,b4,swap")


def test_forty_moves_each_with_kings_alone_are_a_draw(noughts):
    games = noughts("datagen --rules checkers --games 400 --keep all --seed 1").stdout
    draws = [line.split(",")[:-1] for line in games.splitlines() if line.endswith("draw")]
    assert draws
    for moves in draws:
        rows = [[(int(square) - 1) // 4 for square in move.split("-")] for move in moves[-80:]]
        assert all(abs(start - end) == 1 for start, end in rows)


@pytest.mark.unsanitized
@pytest.mark.parametrize("player", ["level=5", "nodes=3000"])
@pytest.mark.parametrize(
    "game, moves, wanted",
    [
        ("gomoku", "a1 h8 a2 h9 a3 h10 a4 h11", {"a5"}),
        ("gomoku", "a1 h8 a2 h10 a3 j12 a4", {"a5"}),
        ("gomoku", "h8 a1 i8 a15 j8 o1 k8", {"g8", "l8"}),  # It is lost, and still blocks.
        (
            "hex",
            in_turns([f"a{row}" for row in range(1, 11)], [f"k{row}" for row in range(1, 10)]),
            {"a11"},
        ),
    ],
)
def test_it_takes_a_win_and_makes_a_forced_block(noughts, player, game, moves, wanted):
    command = f"infer bundled@{player} --rules {game} --seed 1 --moves - --quiet"
    assert set(noughts(command, stdin=lines([moves] * 3)).stdout.split()) <= wanted


@pytest.mark.unsanitized
def test_it_finishes_a_won_ending_of_checkers(noughts):
    """A draw by the count of moves would show that it shuffles about."""
    command = (
        "arena bundled@level=5 bundled@level=2 --rules checkers --games 3 --seed 1 --threads 2"
    )
    first, second = noughts.json_lines(command)
    assert first["first_wins"] + second["second_wins"] == 6


@pytest.mark.unsanitized
@pytest.mark.parametrize("game", GAMES)
def test_it_exports_with_no_compiler_and_plays_the_same(noughts, game):
    for ending in ("html", "mjs", "h"):
        noughts(f"export bundled --rules {game} -o game.{ending}", **NO_COMPILER)
    run(
        need_program("gcc"),
        "-std=c99",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-fsyntax-only",
        "-xc",
        "-",
        stdin='#include "game.h"\n',
    )
    script = """import { Game } from "./game.mjs";
        const game = new Game();
        for (let count = 0; count < 16; ++count) {
          game.play(game.moves()[(count * 53) % game.moves().length]);
          const names = game.history().map((move) => game.moveName(move));
          console.log(`${names.join(" ")};${game.search(2)}`);
        }"""
    output = run(need_node(), "--input-type=module", stdin=script).stdout
    positions, moves = zip(*(line.split(";") for line in output.splitlines()))
    command = f"infer bundled@depth=2 --rules {game} --moves -"
    answers = noughts.json_lines(command, stdin=lines(positions))
    assert [str(answer["move"]) for answer in answers] == list(moves)


def test_the_terminal_shows_edges_and_the_small_board_in_play(noughts):
    assert re.search(r"-x- -x-\n 1 o\\ \..* \\o\n", noughts("rules hex").stdout)
    text = noughts("play random --rules ultimate --moves e5,d6", stdin="q\n").stdout
    assert "---------+---------+---------\n7  +  +  + | .  .  . | .  .  .\n" in text


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "macro, cause",
    [
        ('EDGES "xo"', "top, right"),
        ('EDGES "xyxy"', "GAME_PIECES"),
        ('CROWNED "#"', "letters"),
        ("BLOCKS 2", "divide"),
    ],
)
def test_a_look_that_does_not_fit_is_refused(noughts, macro, cause):
    assert cause in noughts.error(
        "rules", write("tictactoe", "typedef", f"#define GAME_{macro}\ntypedef")
    )
