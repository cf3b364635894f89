"""A rules file from Python."""

import multiprocessing
from pathlib import Path

import pytest
from rules_files import CHASE, EXAMPLE, write


def test_a_game_takes_numbers_and_names(module):
    game = module.Game(Path(write(CHASE)))
    assert (game.side, game.legal_moves(), game.move_name(139)) == (2, [139], "10-8")
    assert game.copy().play(139).board == game.copy().play("10-8").board == "10-8"
    assert module.Game("game.c", "10-8").cells.tolist() == [1, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0]
    with pytest.raises(module.Error, match="Those are 10-8"):
        game.play("139")
    assert game.board == ""


def test_it_trains_plays_and_grades_as_the_commands_do(module, noughts):
    player = module.train(rules=write(CHASE), steps=32, seed=1, output="ours.json")
    noughts("train --rules game.c --steps 32 --seed 1 -o theirs.json")
    assert Path("ours.json").read_bytes() == Path("theirs.json").read_bytes()
    answer = noughts.json("infer theirs.json --rules game.c 10-8")
    assert player.move("10-8") == answer["move"]
    assert player.values("10-8")[answer["move"]] == pytest.approx(answer["scores"][answer["move"]])
    assert {**module.grade(player), "player": "theirs.json"} == noughts.json(
        "grade theirs.json --rules game.c"
    )
    assert module.train(rules="game.c", from_=player, steps=16).training["steps"] == 16


def test_games_in_memory_keep_large_move_numbers(module, noughts):
    games = module.random_games(5, rules=EXAMPLE["pentago"], keep="all", seed=1)
    games.write("games.csv")
    assert (
        Path("games.csv").read_text()
        == noughts("datagen --games 5 --keep all --seed 1 --rules", EXAMPLE["pentago"]).stdout
    )
    assert games[0][1] >= 37 * 36 and module.Game(games.rules).play(*games[0]).result


def test_a_forked_process_goes_on_with_the_same_rules(module):
    player = module.load("mcts", rules=write(CHASE))
    answers = multiprocessing.get_context("fork").SimpleQueue()
    child = multiprocessing.get_context("fork").Process(target=lambda: answers.put(player.move("")))
    child.start()
    child.join()
    assert child.exitcode == 0 and answers.get() == 139
