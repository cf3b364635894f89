"""What `noughts rules` says of a sound game, and the files that it writes."""

from pathlib import Path

import pytest
from rules_files import CHASE, EXAMPLE, write

pytestmark = pytest.mark.unsanitized


@pytest.mark.parametrize(
    "name, symmetries, paths",
    [
        ("tictactoe", 8, [9, 72, 504, 3024, 15120, 54720]),
        ("connect4", 2, [7, 49, 343, 2401]),
        ("othello", 8, [4, 12, 56, 244, 1396, 8200]),
        ("breakthrough", 4, [22, 484, 11132, 256036]),
        ("pentago", 8, [36 * 8, 36 * 8 * 35 * 8]),
        ("squava", 8, [25, 25 * 24]),
        ("amazons", 4, [544]),
    ],
)
def test_each_example_has_its_published_paths(noughts, name, symmetries, paths):
    noughts(f"rules --new mine.c --like {name}")
    assert Path("mine.c").read_text() == EXAMPLE[name].read_text()
    game = noughts.json(f"rules mine.c --paths {len(paths)}")
    assert (game["symmetries"], game["paths"]) == (symmetries, paths)


@pytest.mark.parametrize("name", ["tictactoe", "connect4", "othello"])
def test_a_built_in_game_is_described_as_its_file_is(noughts, name):
    ours, file = (noughts.json("rules --paths 4", game) for game in (name, EXAMPLE[name]))
    # The file numbers Connect Four's moves in another order, so its random games are others.
    keys = ["rows", "columns", "symmetries", "paths"] if name == "connect4" else list(ours)[1:]
    assert [ours[key] for key in keys] == [file[key] for key in keys]


def test_random_tic_tac_toe_has_its_known_odds(noughts):
    game = noughts.json("rules", EXAMPLE["tictactoe"])
    shares = [game[key] / game["games"] for key in ("first_wins", "second_wins", "draws")]
    assert shares == pytest.approx([737 / 1260, 363 / 1260, 160 / 1260], abs=0.015)
    assert game["mean_length"] == pytest.approx(7.63, abs=0.05)


def test_a_rule_for_one_corner_leaves_one_mirror(noughts):
    write(
        "tictactoe", "  game->side = 3 -", "  if (move == 0) game->result = 3;\n  game->side = 3 -"
    )
    assert noughts.json("rules game.c")["symmetries"] == 2


def test_rules_that_crash_when_the_other_side_starts_are_sound(noughts):
    write(
        "breakthrough",
        "int count = 0;",
        "int count = 0 / (game->side == 1 || game->cells[48] + game->cells[49] + game->cells[50] + "
        "game->cells[51] + game->cells[52] + game->cells[53] + game->cells[54] + game->cells[55] "
        "!= 8 || game->cells[56] != 1 || game->pawns[0]);",
        "int to =",
        "game->pawns[0] = 1; int to =",
    )
    assert noughts.json("rules game.c")["symmetries"] == 2


def test_cells_with_other_names_are_drawn_beside_the_board(noughts):
    text = noughts("rules", write(CHASE)).stdout
    assert " d  .  d      1  2  3\n" in text and "    h           10\n" in text


def test_the_title_stays_text(noughts):
    write("tictactoe", '"Tic-tac-toe"', r'"\x1b[2J\"\xff"')
    assert "\x1b" not in noughts("rules game.c").stdout + noughts("play --rules game.c").stdout
    assert noughts.json("rules game.c")["title"].startswith('\x1b[2J"')


def test_a_new_file_replaces_nothing(noughts):
    Path("mine.c").write_text("my work")
    assert "exists already" in noughts.error("rules --new mine.c")
    assert "names a .c file" in noughts.error("datagen -o mine.c")
    assert Path("mine.c").read_text() == "my work"
    assert "ends in .c" in noughts.error("rules --new mine.txt")
    assert "breakthrough" in noughts.error("rules --new other.c --like chess")
    assert not Path("other.c").exists()


def test_with_no_game_it_lists_those_that_work(noughts):
    listed = noughts.json("rules")
    assert sorted(listed["examples"]) == sorted(EXAMPLE)
    for name in listed["games"]:
        assert noughts.json("rules", name)["title"].lower().split()[0] == name


def test_only_a_game_with_steps_has_numbers_for_them(noughts):
    assert "GAME_STEP(" in EXAMPLE["tictactoe"].read_text()  # In a comment.
    assert len(noughts.json("infer mcts b2 --rules", EXAMPLE["tictactoe"])["scores"]) == 9
    write(
        "tictactoe",
        "  return count;",
        "  if (count > 9) moves[0] = GAME_STEP(0, 1);\n  return count;",
    )
    assert len(noughts.json("infer mcts b2 --rules game.c")["scores"]) == 90


def test_slow_rules_are_sound(noughts):
    slow = "for (volatile int i = 0; i < 100000; i++) {}\n  return count;"
    write("tictactoe", "ROWS 3", "ROWS 19", "COLUMNS 3", "COLUMNS 19", "  return count;", slow)
    assert noughts("infer random a1 --quiet --rules game.c").stdout


def test_a_side_or_a_button_that_never_comes_up_is_pointed_out(noughts):
    assert "never" not in noughts("rules", EXAMPLE["pentago"]).stdout
    write("pentago", "game->side = 3 - game->side;", "", "se_left", "se_left end turn")
    text = noughts("rules game.c").stdout
    assert "o never had a move" in text and "never legal: end, turn." in text


@pytest.mark.parametrize("command", ["train game.c -o m.json", "play game.c", "records game.c"])
def test_a_rules_file_in_the_place_of_another_file_gets_the_flag(noughts, command):
    write("tictactoe")
    assert "--rules game.c" in noughts.error(command)
