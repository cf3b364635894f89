"""Files that other people made. docs/development.md says where each comes from."""

import json
from pathlib import Path

import pytest
from plain_rules import numbers

pytestmark = pytest.mark.unsanitized


@pytest.mark.parametrize(
    "name, counts",
    [
        ("records/kanlkan_all.csv", dict(games=500, first_wins=301, second_wins=146, draws=53)),
        ("records/kanlkan_second_wins.csv", dict(games=146, second_wins=146)),
        ("records/inexpli.csv", dict(games=5219, draws=0)),
        ("positions/tictacnet.csv", dict(positions=4520, finished=0)),
        ("positions/kimtc11.csv", dict(positions=4520, finished=958)),
        ("positions/tictac_single.txt", dict(positions=6551, finished=0)),
        ("positions/tictac_multi.txt", dict(positions=6551, finished=0)),
        (
            "positions/uci_endgame.csv",
            dict(positions=0, finished_x_wins=626, finished_o_wins=316, finished_draws=16),
        ),
    ],
)
def test_each_file_has_its_known_counts(noughts, reference, name, counts):
    assert counts.items() <= noughts.json("records", reference / name).items()


RESAVED = {
    "semicolons": lambda text: text.replace(",", ";").replace(" ", ";").encode("utf-8-sig"),
    "tabs": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "title": lambda text: ("2024 results,,\n,,\n" + text.replace("\n", "\r\r")).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
@pytest.mark.parametrize(
    "name",
    [
        "records/kanlkan_all.csv",
        "records/inexpli.csv",
        "positions/tictacnet.csv",
        "positions/kimtc11.csv",
        "positions/tictac_multi.txt",
    ],
)
def test_a_file_that_was_saved_again_is_read_the_same(noughts, reference, name, way):
    Path("again.csv").write_bytes(RESAVED[way]((reference / name).read_text()))
    wanted = noughts("records -o -", reference / name).stdout
    assert noughts("records -o - again.csv").stdout == wanted


def test_one_players_moves_are_refused_even_with_skip_bad(noughts, reference):
    for flags in ["", "--skip-bad"]:
        message = noughts.error(f"records {flags}", reference / "records/fabdelja.csv")
        assert "fabdelja.csv:2:" in message and "both players' moves" in message


def test_finished_boards_have_nothing_to_teach(noughts, reference):
    table = reference / "positions/uci_endgame.csv"
    assert "no row has a move" in noughts.error("train -o model.json", table)


def examples_of(noughts, path):
    text = noughts("records --format examples", path).stdout
    return [json.loads(f"[{line}]") for line in text.splitlines()]


@pytest.mark.parametrize("name", ["tictac_single.txt", "tictac_multi.txt"])
def test_minus_one_is_always_to_move(noughts, reference, name):
    expected = []
    for line in (reference / "positions" / name).read_text().splitlines():
        row = [int(float(field)) for field in line.split()]
        marks = {0: ".", -1: "x", 1: "o"} if sum(row[:9]) == 0 else {0: ".", -1: "o", 1: "x"}
        moves = row[9:] if len(row) == 10 else [cell for cell in range(9) if row[9 + cell]]
        expected += [numbers(marks[cell] for cell in row[:9]) + [move] for move in moves]
    assert examples_of(noughts, reference / "positions" / name) == expected


def test_zero_may_be_a_mark_and_moves_may_count_from_one(noughts, reference):
    path = reference / "positions/kimtc11.csv"
    rows = [line.split(",") for line in path.read_text().splitlines() if line[0] in "-01"]
    cells = {"-1": 0, "1": 1, "0": 2}
    expected = [[cells[c] for c in row[:9]] + [int(row[10]) - 1] for row in rows if row[10] != "-1"]
    assert examples_of(noughts, path) == expected
