"""Training on a rules file, and what its model then accepts."""

import json
import signal
from pathlib import Path

import pytest
from commands import PATIENCE, ROOT, wait_until
from rules_files import CHASE, EXAMPLE, RACE, five_in_a_row, misere, write

STORED = ROOT / "tests/stored/version3"
SHORT = "--hidden 16,16 --batch 64 --seed 1"


@pytest.mark.torch
def test_misere_tic_tac_toe_is_learned_and_proved(noughts):
    noughts(f"train --rules {misere()} --steps 600 --seed 1 -o m.json")
    assert (
        noughts.json("grade m.json@depth=2 --rules misere.c --require never-loses")["positions"]
        == 4520
    )


@pytest.mark.torch
def test_a_timed_run_records_its_steps_and_says_whether_it_was_improving(noughts):
    text = noughts("train --time 4 -o m.json --rules", EXAMPLE["squava"]).stdout
    recipe = json.loads(Path("m.json").read_text())["recipe"]
    assert (recipe["name"], recipe["time"]) == ("playout", 4)
    assert f" {recipe['steps']:,} steps" in text and 0 < recipe["steps"] < 10**7


@pytest.mark.torch
@pytest.mark.parametrize("rate, improving", [(0.002, True), (0, False)])
def test_only_a_network_that_gains_is_said_to_improve(noughts, rate, improving):
    train = (
        f"train --rules {EXAMPLE['connect4']} --steps 400 --lr {rate} --schedule constant --seed 1"
    )
    assert noughts.json(train, "-o", "m.json")["improving"] == improving


def test_with_no_file_tic_tac_toe_is_learned_by_retrograde(noughts):
    assert noughts.json("train --seed 1 -o m.json")["recipe"] == "retrograde"
    assert noughts.json("grade m.json")["verdict"] == "perfect"
    assert "--time excludes --steps" in noughts.error("train --time 1 --steps 1 -o m.json")


@pytest.mark.torch
def test_with_no_file_other_games_are_learned_by_playouts(noughts):
    assert noughts.json("train --rules 4x4k3 --steps 1 -o m.json")["recipe"] == "playout"


@pytest.mark.torch
def test_the_largest_board_can_be_learned(noughts):
    noughts(f"train --rules {five_in_a_row(19)} --batch 16 --steps 2 -o m.json")
    threat = "s19 a1 s18 a2 s17 a3 s16 a4"
    assert noughts("infer m.json --rules five.c --quiet", threat).stdout == "s15\n"


def test_the_stored_model_gives_its_stored_answers(noughts):
    answers = (STORED / "answers.jsonl").read_text()
    positions = "".join(json.loads(line)["board"] + "\n" for line in answers.splitlines())
    ask = f"infer {STORED}/model.json@depth=3 --rules {STORED}/rules.c --json"
    assert noughts(ask, stdin=positions).stdout == answers
    assert noughts.json(f"records {STORED}/games.csv --rules {STORED}/rules.c")["games"] == 20
    noughts(f"export {STORED}/model.json --rules {STORED}/rules.c -o again.json")
    assert json.loads(Path("again.json").read_text()) == json.loads(
        (STORED / "model.json").read_text()
    )


def test_a_comment_a_title_or_another_order_of_moves_changes_nothing(noughts):
    order = ("int from = 11; from >= 0; from--", "int from = 0; from < 12; from++")
    write((STORED / "rules.c").read_text(), *order, '"Chase"', '"Hunt" /* new */')
    for command in (
        f"infer {STORED}/model.json@nodes=500 10-8 --json",
        "datagen --games 9 --seed 1",
    ):
        assert (
            noughts(command, "--rules", "game.c").stdout
            == noughts(command, "--rules", STORED / "rules.c").stdout
        )


def test_a_model_refuses_other_rules_and_needs_its_own(noughts):
    ask = f"infer {STORED}/model.json --moves 10-8"
    assert "--rules FILE.c" in noughts.error(ask) and "--rules FILE.c" in noughts.error(
        ask, "--rules", "othello"
    )
    assert "another board" in noughts.error(ask, "--rules", EXAMPLE["squava"])
    write(CHASE, "GAME_TO(move) < 3", "GAME_TO(move) == 1")
    assert "behave differently" in noughts.error(ask, "--rules", "game.c")


@pytest.mark.parametrize(
    "key, value",
    [
        ("windows", [[12]]),
        ("windows", [[0, 0]]),
        ("lookups", [[-1]]),
        ("views", [[0]]),
        ("view_of", [9] * 6),
        ("second_side_cells", [0] * 12),
        ("planes", [2, 2]),
        ("window_rows", 3),
    ],
)
def test_damaged_inputs_are_refused(noughts, key, value):
    model = json.loads((STORED / "model.json").read_text())
    del model["weights_crc32"]
    model["inputs"][key] = value
    Path("m.json").write_text(json.dumps(model))
    assert "m.json: " in noughts.error(f"infer m.json --moves 10-8 --rules {STORED}/rules.c")


@pytest.mark.torch
def test_from_goes_on_after_a_change_of_rules_and_features(noughts):
    write(CHASE, "GAME_TO(move) < 3", "GAME_TO(move) == 1", "FEATURES 1", "FEATURES 2")
    noughts(f"train --rules game.c --from {STORED}/model.json --steps 0 -o m.json")
    old, new = (
        json.loads(path.read_text())["layers"][0]["weights"]
        for path in (STORED / "model.json", Path("m.json"))
    )
    assert len(new) > len(old) and new[: len(old)] == old
    noughts("infer m.json --rules game.c --moves 10-8")
    assert "another board" in noughts.error(f"train --rules {misere()} --from m.json -o n.json")


@pytest.mark.torch
@pytest.mark.parametrize(
    "fault, cause",
    [
        ("*(volatile int*)0 = 1;", "crashes"),
        ("for (;;) *(volatile int*)g->at = 0;", "endless loop"),
        ("g->cells[37] = 9;", "GAME_PIECES"),
    ],
)
def test_a_fault_that_only_good_play_meets_keeps_the_run(noughts, fault, cause):
    write(RACE, "/* LATE */", f"if (g->leaps[side] == 7) {fault}")
    message = noughts(f"train --rules game.c {SHORT} --steps 20000 -o m.json", status=2).stderr
    assert "game.c: a fault in the rules" in message and cause in message and "leap" in message
    assert "--from m.interrupted.json" in message and not Path("m.json").exists()
    write(RACE)
    noughts("train --rules game.c --from m.interrupted.json --steps 16 -o m.json")


@pytest.mark.torch
def test_a_killed_run_goes_on_to_the_same_weights(noughts):
    train = f"train --rules {write(CHASE)} {SHORT} --steps 640"
    noughts(f"{train} -o whole.json")
    run = noughts.start(f"{train} --checkpoint m.run --checkpoint-every 0 -o m.json")
    wait_until(Path("m.run").exists, run)
    run.send_signal(signal.SIGKILL)
    run.communicate(timeout=PATIENCE)
    noughts(f"{train} --checkpoint m.run -o m.json")
    assert Path("m.json").read_bytes() == Path("whole.json").read_bytes()
    write(CHASE, "GAME_TO(move) < 3", "GAME_TO(move) == 1")
    assert "--rules" in noughts.error(f"{train} --checkpoint m.run -o m.json")


@pytest.mark.parametrize(
    "command, need",
    [
        ("infer minimax", "exact solver"),
        ("infer heuristic", "rule of thumb"),
        ("infer bundled", "use mcts"),
        ("infer mcts --explain --json", "exact solver"),
        ("infer mcts@depth=2", "no depth"),
        ("infer mcts --first-cell 1", "--first-cell"),
        ("train --recipe retrograde -o m.json", "--recipe playout"),
        ("datagen --format examples", "table of boards"),
        ("grade mcts --sample 5", "exact solver"),
        ("gtp mcts", "Othello"),
        (f"export {STORED}/model.json -o m.csv", "a table of boards"),
    ],
)
def test_what_a_rules_file_lacks_is_said_plainly(noughts, command, need):
    assert need in noughts.error(command, "--rules", STORED / "rules.c")


@pytest.mark.torch
def test_a_network_with_no_settings_fits_the_most_that_a_file_can_have(noughts):
    write(
        """
#define GAME_ROWS 19
#define GAME_COLUMNS 19
#define GAME_PIECES "abcdefghijklmn#"
#define GAME_FEATURES 8
typedef struct { signed char cells[361]; int side, result, made; } Game;
void game_start(Game* g) {}
int game_moves(const Game* g, int* moves) {
  for (int i = 0; i < 9; i++) moves[i] = g->made % 2 ? GAME_STEP(i, g->made) : 40 * i + g->made;
  return 9;
}
void game_play(Game* g, int move) {
  g->cells[GAME_TO(move)] = 1 + move % 15;
  if (++g->made % 2 == 0) g->side = 3 - g->side;
  if (g->made == 12) g->result = 1 + move % 3;
}
void game_features(const Game* g, unsigned char* bits) { bits[g->made] = 255; }
"""
    )
    text = noughts("train --rules game.c --steps 2 -o m.json").stdout
    assert (
        "too short to tell" in text
        and len(json.loads(Path("m.json").read_text())["inputs"]["views"]) == 4
    )
    noughts("infer m.json a1 --rules game.c")
