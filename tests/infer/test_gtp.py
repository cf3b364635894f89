"""GTP, both ways."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from commands import PATIENCE, lines, missing
from plain_othello import OTHELLO
from plain_rules import games_in

# After these moves black must pass.
BEFORE_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"


def records_of(noughts, *players):
    Path("openings").write_text(lines([BEFORE_A_PASS, BEFORE_A_PASS[:-3], "f5d6", "c4"]))
    flags = f"--openings openings --seed 1 --records games --timeout {PATIENCE}"
    noughts(f"arena --rules othello {flags}", *players)
    games = games_in(Path("games").read_text())
    assert len(games) == 8 and all(OTHELLO.turns_of(game)[-1][1] is None for game in games)
    assert any(at > 8 for game in games for at in OTHELLO.passes_in(game))
    return games


def test_we_play_grhino(noughts):
    rhino = shutil.which("gtp-rhino", path=f"{os.environ['PATH']}:/usr/games") or missing("GRhino")
    records_of(noughts, "random", f"gtp:{rhino} -b 0 -m 2 -e 2 -w 2")


def test_a_player_makes_the_same_moves_through_gtp(noughts):
    engine = f"gtp:{noughts.program} gtp bundled"
    assert records_of(noughts, engine, "heuristic") == records_of(noughts, "bundled", "heuristic")


def test_the_engine_keeps_to_the_protocol(noughts):
    moves = [f"play {'bw'[at % 2]} {move}" for at, move in enumerate(BEFORE_A_PASS.split())]
    talk = [
        ("1 protocol_version", "=1 2"),
        ("set_game Othello # as Quarry asks", "="),
        ("boardsize 19", "? unacceptable size"),
        ("7 dance", "?7 unknown command"),
        ("boardsize big", "? syntax error"),
        ("komi none", "? syntax error"),
        ("play black there", "? syntax error"),
        ("\x01known_\x7fcommand\ttime_left\r", "= true"),
        ("time_settings 300 30 5", "="),
        ("time_left black 290 0", "="),
        ("time_left green 290 0", "? syntax error"),
        ("undo", "? cannot undo"),
        ("play black A1", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("genmove white", "? illegal move: it is black's turn"),
        *((move, "=") for move in moves),
        *((f"play black {word}", "=") for word in ("PASS", "PA", "ps", "--")),
        ("genmove black", "= pass"),
        ("final_score", "? cannot score"),
        ("clear_board", "="),
        *(
            (f"play {'bw'[at % 2]} {m}", "=")
            for at, m in enumerate("e6 f4 e3 f6 g5 d6 e7 f5 c5".split())
        ),
        ("final_score", "= B+64"),
        ("quit", "="),
    ]
    text = noughts("gtp heuristic", stdin=lines(line for line, _ in talk) + "name\n").stdout
    assert [answer.strip() for answer in text.split("\n\n")[:-1]] == [answer for _, answer in talk]


@pytest.mark.parametrize("player", ["bundled@time=1e6", "bundled@depth=60", "minimax"])
@pytest.mark.parametrize(
    "clock", ["time_settings 1 0 0", "time_settings 0 1 25", "time_left black 0 1"]
)
def test_the_engine_keeps_to_its_clock(noughts, player, clock):
    # Without the clock, none of these searches would ever end.
    text = noughts(f"gtp {player} --time-limit 1e6", stdin=f"{clock}\ngenmove black\n").stdout
    assert text.split()[-1] in ("d3", "c4", "f5", "e6")


def test_overtime_with_no_moves_means_no_limit(noughts):
    game = "genmove black\ngenmove white\n" * 5
    untimed = "time_settings 0 1 0\ntime_left black 0 0\ntime_left white 0 0\n"
    plain, told = (noughts("gtp bundled@depth=4", stdin=start + game) for start in ("", untimed))
    assert told.stdout == "= \n\n" * 3 + plain.stdout


def engine(reply, otherwise=r"print('=\n', flush=True)"):
    Path("engine.py").write_text(
        "import sys, time\n"
        "for line in sys.stdin:\n"
        f"    {reply} if line.startswith('genmove') else {otherwise}\n"
    )
    return f"gtp:{sys.executable} engine.py"


@pytest.mark.parametrize(
    "reply, words",
    [
        ("time.sleep(1000)", "hangs"),
        ("sys.exit(3)", "exited with status 3"),
        ("print('= a1', flush=True)", "a1"),
        ("print('= pass', flush=True)", "not legal"),
        ("print('? busy', flush=True)", "refused 'genmove black': 'busy'"),
        ("print('thinking', flush=True)", "starts with = or ?"),
    ],
)
def test_a_faulty_engine_gets_its_message(noughts, reply, words):
    seconds = 2 if words == "hangs" else PATIENCE
    command = f"arena --games 1 --seed 1 --timeout {seconds}"
    message = noughts.error(command, engine(reply), "random")
    assert "engine.py" in message and words in message


@pytest.mark.parametrize("answer", ["= F5\r\nscore: 3\r\n= line\r\n\r", "=\nf5\n", "\n=\tf5 +3\n"])
def test_an_answer_may_have_several_lines(noughts, answer):
    player = engine(f"print({answer!r}, flush=True)", r"print('= ok\n? fine\n', flush=True)")
    assert noughts("infer --moves -", player, stdin="d3c3\n" * 3).stdout == "f5\n" * 3


def test_an_engine_that_resigns_loses_that_game(noughts):
    player = engine(r"print('= RESIGN\n', flush=True)")
    command = "arena --games 3 --seed 1 --records games.csv heuristic random"
    output = noughts.json_lines(command, player)
    assert [line.get("resigned") for line in output] == [None, None, 3, 3, 3, 3]
    assert (output[2]["first_wins"], output[3]["second_wins"]) == (3, 3)
    assert noughts.json("records --rules othello games.csv")["games"] == 6

    assert "resigns" in noughts("infer --moves f5", player, status=1).stderr
    assert noughts("infer --moves -", player, stdin="f5\n", status=1).stdout == "-\n"
    assert noughts("gtp", player, stdin="genmove black\n").stdout == "= resign\n\n"
    assert "Won 2, lost 0" in noughts("play", player, stdin="f5\nu\nd3\ny\nf5\nn\n").stdout


def test_gtp_is_for_othello(noughts):
    assert "for Othello" in noughts.error("gtp heuristic --rules connect4")
