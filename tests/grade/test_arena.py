"""The arena's openings, threads, standings and ratings, checked against its saved games."""

import collections
import gzip
import math
import re
import statistics
import sys
from pathlib import Path

import pytest
from commands import ROOT, lines, need_program, run
from plain_rules import CONNECT4, TICTACTOE, games_in

FIXED = "arena heuristic minimax:2 --seed 1"


def saved_games():
    return games_in(Path("games.csv").read_text())


def points_of_first(game, rules=TICTACTOE):
    return {1: 1, 2: 0, 3: 0.5}[rules.result(rules.boards_of(game)[-1])]


def games_counted(text):
    """Each player's wins, draws and losses together, from the standings."""
    rows = [row.replace(",", "").split() for row in text.split("\n\n")[3].splitlines()[1:]]
    return {row[0]: sum(map(int, row[1:4])) for row in rows}


def bot(body, before=""):
    Path("bot.py").write_text(
        f"import os, random, sys, time\n{before}\n"
        "for board in sys.stdin:\n"
        "    free = [cell for cell, mark in enumerate(board) if mark == '.']\n"
        f"    {body}\n"
    )
    return f"cmd:{sys.executable} -u bot.py"


def test_each_opening_of_a_file_is_played_from_both_sides(noughts):
    Path("openings.txt").write_bytes(b"\xef\xbb\xbf# From 1.\r\n5\r\n\r\n,,\r\n1,2\r\n951\r\n")
    command = f"{FIXED} --openings openings.txt --first-cell 1 --records games.csv"
    assert [line["games"] for line in noughts.json_lines(command)] == [3, 3]
    players = [("heuristic", "minimax:2")] * 3 + [("minimax:2", "heuristic")] * 3
    for game, opening, sides in zip(saved_games(), [[4], [0, 1], [8, 4, 0]] * 2, players):
        boards = TICTACTOE.boards_of(game)
        assert game[: len(opening)] == opening and TICTACTOE.result(boards[-1])
        for ply in (len(opening), len(opening) + 1):
            assert noughts.json("infer", sides[ply % 2], boards[ply])["move"] == game[ply]


@pytest.mark.parametrize(
    "text, words",
    [
        ("4\n\n44\n", "openings.txt:3: move 2 plays cell 4"),
        ("4\n03142\n", "openings.txt:2: the game is over"),
        ("9\n", "--first-cell 1"),
        ("4\0\n", "binary"),
        ("# Nothing.\n", "holds no opening"),
    ],
)
def test_a_bad_file_of_openings_is_refused(noughts, text, words):
    Path("openings.txt").write_text(text)
    assert words in noughts.error(f"{FIXED} --openings openings.txt")


@pytest.mark.unsanitized
@pytest.mark.parametrize("line", [b"4\n", b"#" * 99 + b"\n"], ids=["openings", "comments"])
def test_a_file_of_openings_has_a_limit(noughts, line):
    Path("openings.gz").write_bytes(gzip.compress(line * 10_000) * 101)
    assert "limit" in noughts.error(f"{FIXED} --openings openings.gz")


def test_a_file_wins_over_a_number_and_sets_the_games(noughts):
    Path("2").write_text("4\n")
    assert noughts.json_lines(f"{FIXED} --openings 2")[0]["games"] == 1
    assert "sets the number of games" in noughts.error(f"{FIXED} --openings 2 --games 10")
    assert "also an input" in noughts.error(f"{FIXED} --openings 2 --records 2")
    assert "cannot read" in noughts.error(f"{FIXED} --openings missing.txt")
    assert "whole number" in noughts.error(f"{FIXED} --openings -1")
    assert "only once" in noughts.error("arena - random --openings -")


def test_random_openings_are_shared_and_never_end_the_game(noughts):
    command = "arena random heuristic minimax --openings 8 --games 50 --records games.csv --seed"
    noughts(command, 1)
    games = saved_games()
    assert all(len(game) == 9 for game in games) and games == games[:50] * 6
    assert len(set(map(tuple, games))) > 45
    noughts(command, 2)
    assert saved_games() != games
    assert "smaller number" in noughts.error(f"{FIXED} --openings 9")


def test_the_connect_four_openings(noughts, reference):
    path = reference / "connect4/openings.txt"
    noughts(f"{FIXED} --rules connect4 --first-cell 1 --records games.csv --openings", path)
    starts = ["".join(str(move + 1) for move in game[:3]) for game in saved_games()]
    assert starts == path.read_text().split() * 2


def test_a_seed_gives_the_games_that_it_always_gave(noughts):
    done = noughts("arena random heuristic --games 2 --seed 1 --explore 0.1 --records -")
    assert done.stdout.split() == [
        "2,4,5,8,3,0,lose",
        "4,0,6,2,3,1,lose",
        "4,3,2,5,6,win",
        "4,5,0,7,8,win",
    ]


def test_any_number_of_threads_gives_the_same_games(noughts):
    command = "arena random minimax:3 --games 300 --openings 1 --explore 0.1 --seed 1 --elo --json"
    player = bot("print(free[-1])")
    runs = [noughts(f"{command} --records - --threads", n, player) for n in (1, 2, 7)]
    assert len({(done.stdout, done.stderr) for done in runs}) == 1


def test_threads_ask_their_bots_at_the_same_time(noughts):
    # No bot answers before all three have been asked.
    wait = "while len(os.listdir('asked')) < 3: time.sleep(0.01)"
    player = bot(f"open(f'asked/{{os.getpid()}}', 'w')\n    {wait}\n    print(free[0])")
    Path("asked").mkdir()
    noughts("arena --games 20 --threads 3 --timeout 60", player, "random")


def test_a_failure_on_any_thread_ends_the_run(noughts):
    player = bot("time.sleep(0.01); sys.exit(3) if len(free) < 7 else print(free[0])")
    assert "status 3" in noughts.error("arena random --games 20 --threads 4 --records g", player)
    assert not Path("g").exists()


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_a_player_from_a_pipe_is_read_once_for_all_threads(noughts, name):
    model = (ROOT / "docs/examples/models/perfect.json").read_text()
    command = f"arena {name} random --games 20 --seed 1 --threads"
    done = noughts(command, 3, stdin=model)
    assert done.stdout == noughts(command, 1, stdin=model).stdout


def test_fixed_players_have_a_repeated_game_counted_once(noughts):
    assert games_counted(noughts(FIXED).stdout) == {"heuristic": 2, "minimax:2": 2}
    # There are 9 openings of one move.
    assert games_counted(noughts(f"{FIXED} --openings 1").stdout)["heuristic"] == 18
    Path("openings.txt").write_text(lines(range(9)))
    once = noughts.json_lines(f"{FIXED} --elo --openings openings.txt")
    assert noughts.json_lines(f"{FIXED} --elo --openings 1")[2:] == once[2:]


def test_every_opponent_has_the_same_weight_in_the_standings(noughts):
    command = "arena heuristic minimax:1 heuristic@explore=0.05 --seed 1"
    points = collections.Counter()
    for line in noughts.json_lines(command):
        points[line["first"]] += line["first_wins"] + line["draws"] / 2
        points[line["second"]] += line["second_wins"] + line["draws"] / 2
    order = ["heuristic", "heuristic@explore=0.05", "minimax:1"]
    for flags in (" --elo", ""):
        table = noughts(command + flags).stdout.split("\n\n")[3]
        rows = [row.split() for row in table.splitlines()[1:]]
        assert [row[0] for row in rows] == order
    scores = [float(row[4].rstrip("%")) for row in rows]
    assert scores == pytest.approx([points[name] / 40 for name in order], abs=0.06)


def test_an_interval_counts_a_repeated_game_once(noughts):
    # Wilson's interval for n of n starts at n / (n + z²).
    command = "arena minimax minimax --seed 1"
    for flags, games in [("", 1), (" --openings 1", 9)]:
        line = noughts.json_lines(command + flags)[0]
        assert line["draws"] == 1000
        assert line["intervals"]["draws"] == pytest.approx([games / (games + 1.959964**2), 1])
    assert "100% (70.1-100.0)" in noughts(f"{command} --openings 1").stdout


def test_the_records_hold_no_game_of_a_player_that_fails(noughts):
    # It gets through its games against the first player, and fails against the second.
    player = bot("asked += 1; sys.exit(3) if asked > 9 else print(free[0])", "asked = 0")
    command = "arena --games 1 --seed 1 --records games.csv heuristic"
    noughts(command, "minimax")
    expected = saved_games()
    noughts(command, player, "minimax", "minimax", status=2)
    assert len(saved_games()) == 6 and saved_games()[:4] == expected * 2


def test_chance_repeats_all_count(noughts):
    command = "arena random heuristic --games 500 --seed 1 --records games.csv"
    assert games_counted(noughts(command).stdout)["random"] == 1000
    distinct = [line["distinct"] for line in noughts.json_lines(command)]
    games = list(map(tuple, saved_games()))
    assert distinct == [len(set(games[:500])), len(set(games[500:]))] and max(distinct) < 500


@pytest.mark.parametrize("move, counted", [("free[0]", 2), ("random.choice(free)", 200)])
def test_a_bot_is_seen_to_use_chance_or_not(noughts, move, counted):
    text = noughts("arena heuristic --games 100", bot(f"print({move})")).stdout
    assert re.search(rf" {counted} +[\d.]+% \(", text.split("\n\n")[2])


def test_the_interval_of_a_score_comes_from_the_pairs(noughts):
    text = noughts(f"{FIXED} --openings 4 --explore 0.1 --games 300 --records games.csv").stdout
    points = [points_of_first(game) for game in saved_games()]
    pairs = [(one + 1 - other) / 2 for one, other in zip(points[:300], points[300:])]
    padded = pairs + [0, 0, 1, 1]
    spread = 1.96 * statistics.pstdev(padded) / math.sqrt(304)
    middle = statistics.mean(padded)
    shown = re.search(r"([\d.]+)% \(([\d.]+)-([\d.]+)\)", text.split("\n\n")[2]).groups()
    expected = [statistics.mean(pairs), middle - spread, middle + spread]
    assert [float(number) / 100 for number in shown] == pytest.approx(expected, abs=6e-4)


def test_openings_that_decide_the_game_give_a_narrow_interval(noughts):
    line = noughts.json_lines("arena minimax minimax --openings 4 --games 400 --seed 1 --elo")[2]
    # Taken as 800 independent games, these would give about 11.
    assert line["elo"] == 0 and 0 < line["elo_interval"][1] < 3


def test_ratings_predict_each_players_total_score(noughts):
    # That is the condition for a maximum of the likelihood.
    command = "arena random heuristic minimax:1 --explore 0.1 --games 200 --seed 1 --elo"
    output = noughts.json_lines(command)
    elo = {line["player"]: line["elo"] for line in output[6:]}
    surplus = dict.fromkeys(elo, 0)
    for line in output[:6]:
        expected = 200 / (1 + 10 ** ((elo[line["second"]] - elo[line["first"]]) / 400))
        surplus[line["first"]] += line["first_wins"] + line["draws"] / 2 - expected
        surplus[line["second"]] -= line["first_wins"] + line["draws"] / 2 - expected
    assert [*surplus.values(), sum(elo.values())] == pytest.approx([0] * 4, abs=1e-6)
    assert all(p["elo_interval"][0] < p["elo"] < p["elo_interval"][1] for p in output[6:])
    assert f"{round(elo['heuristic']):+} (" in noughts(command).stdout


def test_the_textbook_bot_wins_every_game_and_gets_a_finite_rating(noughts):
    source = ROOT / "tests/bench/textbook_connect4.c"
    run(need_program("cc"), "-O1", "-Wall", "-Werror", source, "-o", "textbook")
    command = "arena --rules connect4 --games 10 --seed 1 --elo --records games.csv"
    output = noughts.json_lines(command, "cmd:./textbook 4", "random")
    assert [points_of_first(game, CONNECT4) for game in saved_games()] == [1] * 10 + [0] * 10
    assert output[2]["elo"] == pytest.approx(200 * math.log10(20.5 / 0.5))
    assert output[2]["elo_interval"][0] > 0
    assert [line["elo_bounded"] for line in output[2:]] == [[True, False], [False, True]]
