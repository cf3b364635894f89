"""Grades of a rules file: exact where it is small, and against mcts where it is not."""

import pytest
from rules_files import EXAMPLE, write

# Whoever is to move waits, or gives up.
WAITING = """\
#define GAME_ROWS 1
#define GAME_COLUMNS 1
#define GAME_BUTTONS "wait quit"
typedef struct { signed char cells[1]; int side, result; } Game;
void game_start(Game* g) {}
int game_moves(const Game* g, int* m) { m[0] = GAME_BUTTON(0); m[1] = GAME_BUTTON(1); return 2; }
void game_play(Game* g, int move) {
  g->side = 3 - g->side;
  if (move == GAME_BUTTON(1)) g->result = g->side;
}
"""


def test_tic_tac_toe_as_a_file_gets_the_grade_of_the_built_in_game(noughts):
    file, ours = (
        noughts.json("grade random --rules", rules) for rules in (EXAMPLE["tictactoe"], "tictactoe")
    )
    assert file.pop("first") == ours.pop("first") and file.pop("second") == ours.pop("second")
    assert file.pop("critical") == pytest.approx(ours.pop("critical"))
    assert file == pytest.approx(ours) and file["positions"] == 4520


def test_a_bot_that_can_be_beaten_is_shown_a_game_that_does_it(noughts):
    first_free = (
        "while read -r l; do for m in a1 b1 c1 a2 b2 c2 a3 b3 c3; do "
        "case $l in *$m*) ;; *) echo $m; break;; esac; done; done"
    )
    text = noughts("grade --worst 1 --rules", EXAMPLE["tictactoe"], f"cmd:{first_free}").stdout
    assert "can be beaten" in text and "loses as o after a1 b1 a2 c1 a3:" in text


def test_play_that_can_go_on_for_ever_is_a_draw(noughts):
    write(WAITING)
    patient = noughts.json("grade --rules game.c", "cmd:while read -r l; do echo wait; done")
    assert (patient["positions"], patient["verdict"]) == (2, "perfect")
    assert patient["first"]["p_win"] == pytest.approx(1)
    # The first to quit loses: 1/2 + 1/8 + 1/32 + ... for side 1.
    assert noughts.json("grade random --rules game.c")["first"]["p_loss"] == pytest.approx(2 / 3)


def test_mcts_is_never_said_to_be_proved(noughts):
    grade = noughts.json("grade mcts@nodes=30 --seed 1 --rules", EXAMPLE["tictactoe"])
    assert grade["sample"] and not grade["consistent"]


@pytest.mark.unsanitized
def test_on_a_large_game_mcts_is_found_to_equal_itself(noughts):
    grade = noughts.json("grade mcts@nodes=100 --games 40 --seed 1 --rules", EXAMPLE["connect4"])
    low, high = grade["equals_mcts_interval"]
    assert 10 < low <= 100 <= high < 1000 and low <= grade["equals_mcts"] <= high
    assert list(grade["mcts"]) == ["10", "100", "1000"] and grade["mcts"]["10"]["score"] > 0.75
    assert grade["verdict"] == "can be beaten"


@pytest.mark.unsanitized
def test_an_unfair_game_shows_in_the_first_sides_score(noughts):
    # Two in a row: whatever the two random moves are, the first side then wins at once.
    write("tictactoe", "ROWS 3", "ROWS 7", "COLUMNS 3", "COLUMNS 7", "LINE 3", "LINE 2")
    text = noughts("grade mcts@nodes=3000 --games 5 --seed 1 --rules game.c").stdout
    assert "In 10 games against itself, the side that starts scores 100%" in text
    assert "too many to solve" in noughts.error("grade mcts --require never-loses --rules game.c")
