"""datagen and records, from outside."""

import gzip
import socket
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from commands import need_module
from plain_rules import TICTACTOE, games_in, numbers


def test_each_game_is_legal_and_rightly_labelled(noughts):
    text = noughts("datagen --games 2000 --keep all --seed 2").stdout
    labels = [line.split(",")[-1] for line in text.splitlines()]
    results = [TICTACTOE.result(TICTACTOE.boards_of(game)[-1]) for game in games_in(text)]
    assert [["", "win", "lose", "draw"][result] for result in results] == labels
    count = Counter(labels)
    assert noughts.json("records -", stdin=text) == {
        "games": 2000,
        "first_wins": count["win"],
        "second_wins": count["lose"],
        "draws": count["draw"],
        "rows": {"data": 2000, "header": 0, "comment": 0, "empty": 0, "skipped": 0},
    }


@pytest.mark.parametrize(
    "flags, labels",
    [("", "lose"), ("--keep first-wins", "win"), ("--keep wins", "win lose")],
)
def test_keep_picks_from_the_same_games(noughts, games, flags, labels):
    kept = [g for g in games.read_text().splitlines() if g.split(",")[-1] in labels.split()]
    done = noughts(f"datagen --games 20000 --seed 1 {flags}")
    assert done.stdout.splitlines() == kept
    assert "played 20,000 games" in done.stderr and f"kept {len(kept):,}" in done.stderr


@pytest.mark.parametrize("flags", ["--games 100003", "--games 1001 --format wide"])
def test_shards_joined_in_order_are_the_whole_file(noughts, flags):
    command = f"datagen --seed 5 {flags}"
    slices = [noughts(command, "--shard", f"{i}/3").stdout for i in (1, 2, 3)]
    assert all(slices)
    assert "".join(slices) == noughts(command, "--threads", 5).stdout


def test_examples_are_the_winners_boards_and_moves(noughts):
    moves = [6, 8, 3, 4, 2, 0]
    boards = TICTACTOE.boards_of(moves)
    text = noughts("records - --format examples -o -", stdin="6,8,3,4,2,0,lose\n").stdout
    rows = [[int(field) for field in line.split(",")] for line in text.splitlines()]
    assert rows == [numbers(boards[i]) + [moves[i]] for i in (1, 3, 5)]


def test_a_draw_may_come_without_its_label(noughts):
    done = noughts("records - -o -", stdin="2,1,7,4,3,5,8,6,0\n")
    assert done.stdout == "2,1,7,4,3,5,8,6,0,draw\n"


def test_wide_goes_through_pandas_and_back(noughts, games):
    pandas = need_module("pandas")
    noughts("records --format wide -o wide.csv", games)
    table = pandas.read_csv("wide.csv")
    assert table.shape == (20000, 10) and set(table["result"]) == {"win", "lose", "draw"}
    table.to_csv("again.csv.gz", sep=";", decimal=",")  # With an index, and 4 as 4,0.
    done = noughts("records again.csv.gz -o -")
    assert done.stdout == games.read_text()
    assert "--columns skip,moves,result" in done.stderr


def test_skip_bad_counts_and_shows_what_it_leaves_out(noughts, games):
    rows = games.read_text().splitlines()[:3000]
    for line in range(1500, 1510):
        rows[line - 1] = "4,4,0,1,2,win"
    Path("mixed.csv").write_text("\n".join(rows))
    message = noughts.error("records mixed.csv")
    assert "mixed.csv:1500: move 2 plays cell 4, which move 1 took" in message
    assert "--skip-bad" in message
    done = noughts("records mixed.csv --skip-bad --json")
    assert '"games":2990' in done.stdout and '"skipped":10' in done.stdout
    assert "mixed.csv:1504" in done.stderr and "mixed.csv:1509" not in done.stderr


def test_a_truncated_gzip_is_not_taken_for_a_shorter_file(noughts, games):
    Path("cut.gz").write_bytes(gzip.compress(games.read_bytes())[:-100])
    assert "gzip" in noughts.error("records cut.gz")


def test_rows_appended_to_a_gzip_are_read_or_refused(noughts):
    game = b"0,3,1,4,2,win\n"
    Path("joined.gz").write_bytes(2 * gzip.compress(game) + bytes(100))
    assert noughts.json("records joined.gz")["games"] == 2
    Path("text.gz").write_bytes(gzip.compress(game) + game)
    for flags in ["", "--skip-bad"]:
        assert "appended as text" in noughts.error(f"records text.gz {flags}")


def test_records_of_another_game_point_to_rules(noughts):
    text = noughts("datagen --rules connect4 --games 100 --keep all --seed 1").stdout
    assert "--rules" in noughts.error("records -", stdin=text)
    assert noughts.json("records - --rules connect4", stdin=text)["games"] == 100


@pytest.mark.parametrize(
    "line", [b"\n", b" " * 16000 + b"\n", b"#" + b"c" * 16000 + b"\n"], ids=len
)
@pytest.mark.unsanitized
def test_a_small_gzip_of_nothing_is_refused(noughts, line):
    Path("void.gz").write_bytes(gzip.compress(line * ((17 << 20) // len(line))))
    assert "limit of 16 MiB" in noughts.error("records void.gz")


def test_finished_boards_are_not_rewritten_as_an_empty_file(noughts):
    message = noughts.error("records - -o out.csv", stdin="x,x,x,o,o,b,b,b,b,true\n")
    assert "no example to write" in message and not Path("out.csv").exists()


def test_what_could_be_taken_two_ways_is_refused(noughts):
    assert "not a whole number" in noughts.error("datagen --games 20.000")
    assert "packed file" in noughts.error("datagen --games 5 -o games.csv.gz")


def test_gzip_is_read_from_a_pipe_and_from_a_socket(noughts, games):
    packed = gzip.compress(games.read_bytes())
    words = noughts.words("records - -o -")
    assert subprocess.run(words, input=packed, capture_output=True).stdout == games.read_bytes()
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(gzip.compress(b"0,3,1,4,2\n"))
        ours.shutdown(socket.SHUT_WR)
        done = subprocess.run(words, stdin=theirs, capture_output=True)
    assert done.stdout == b"0,3,1,4,2,win\n"


def test_backed_up_labels_are_best_moves_in_every_orientation(noughts, games, second_wins):
    text = noughts("records --labels backup --format examples", games).stdout
    rows = [[int(field) for field in line.split(",")] for line in text.split()]
    assert len(rows) == 4520 and {len(row) for row in rows} == {18}
    moves = [
        "".join(".xo"[cell] for cell in row[:9]) + f",{move}\n"
        for row in rows
        for move in range(9)
        if row[9 + move]
    ]
    Path("labels.csv").write_text("board,move\n" + "".join(moves))
    noughts("grade labels.csv --require perfect")
    assert noughts.json("records -", stdin=text)["positions"] == 4520

    assert "no first-player wins" in noughts.error("records --labels backup", second_wins)
    assert "--format examples" in noughts.error("records --labels backup --format wide", games)
    assert "whole games" in noughts.error("records --labels backup labels.csv")
