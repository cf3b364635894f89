"""A function as a player, the arena and the review, from Python."""

import os

import numpy as np
import pytest
from commands import EXAMPLES, PATIENCE, need_module


@pytest.fixture(scope="module")
def network(module, tmp_path_factory):
    """Gives a function from observations to the values of a game's bundled network."""
    torch = need_module("torch")
    torch.set_num_threads(1)  # The other core has other tests.

    def of(rules):
        path = tmp_path_factory.mktemp("network") / "model.pt"
        module.load("bundled", rules=rules).export(path)
        script = torch.jit.load(str(path))
        if rules == "checkers":
            return lambda seen: script(torch.from_numpy(seen).float())
        return lambda seen: script(torch.from_numpy(seen[:, 0] - seen[:, 1]).flatten(1).float())

    return of


def some_games(module, rules):
    batch, games = module.Batch(rules, 8, seed=1), []
    for _ in range(40):
        games += batch
        batch.step(batch.random_moves())
    return games


@pytest.mark.parametrize("rules", ["connect4", "othello", "checkers"])
def test_the_bundled_networks_values_play_its_moves(module, network, rules):
    bundled, wrapped = module.load("bundled", rules=rules), module.player(
        network(rules), rules=rules, gives="values"
    )
    games = some_games(module, rules)[::3]
    assert [wrapped.move(game) for game in games] == [bundled.move(game) for game in games]


def test_search_makes_values_stronger_and_asks_in_batches(module, network):
    values, sizes = network("connect4"), []
    plain = module.player(values, rules="connect4", gives="values")
    deep = module.player(
        lambda seen: sizes.append(len(seen)) or values(seen),
        rules="connect4",
        gives="values",
        nodes=150,
    )
    result = module.arena([deep, plain], games=30, openings=4, seed=1)
    assert result["scores"][0] > 0.6 and sum(result["scores"]) == pytest.approx(1)
    assert result["ratings"][0]["elo"] > result["ratings"][1]["elo"]
    assert np.mean(sizes) > 30


@pytest.mark.parametrize("gives", ["scores", "values"])
def test_a_number_for_each_move_is_played_and_search_improves_on_it(module, gives):
    def middle_first(seen):
        return np.tile(-np.abs(np.arange(7) - 3.1) / 4, (len(seen), 1))

    plain = module.player(middle_first, rules="connect4", gives=gives, name="plain")
    assert plain.move(module.Game("connect4").play(*[3] * 6)) == 4
    result = module.arena([plain.with_options(nodes=300), plain], games=20, openings=4, seed=1)
    assert result["scores"][0] > 0.8


def test_a_function_is_graded_with_and_without_search(module):
    blind = module.player(lambda seen: np.zeros(len(seen)), gives="values")
    assert module.grade(blind)["missed_wins"] == 0 < module.grade(blind)["missed_blocks"]
    assert module.grade(blind.with_options(nodes=200))["missed_blocks"] == 0


@pytest.mark.parametrize(
    "answer, gives, cause",
    [
        (lambda count: np.zeros(count), "scores", r"shape \(1, 9\)"),
        (lambda count: np.full((count, 9), np.nan), "scores", "NaN"),
        (lambda count: np.full(count, 3.0), "values", "from -1 to 1"),
        (lambda count: None, "values", "None"),
    ],
)
def test_a_bad_answer_gets_its_cause(module, answer, gives, cause):
    with pytest.raises(module.Error, match=cause):
        module.player(lambda seen: answer(len(seen)), gives=gives).move(".........")


@pytest.mark.parametrize("option", [{"depth": 2}, {"level": 2}, {"gives": "moves"}])
def test_what_a_function_cannot_take_is_refused(module, option):
    with pytest.raises(module.Error, match=next(iter(option))):
        module.player(len, **option)


def test_the_functions_own_exception_comes_through_the_arena(module):
    with pytest.raises(ZeroDivisionError):
        module.arena([module.player(lambda seen: 1 / 0), "random"], games=2)


def test_the_arena_is_the_commands(module, noughts):
    lines = noughts.json_lines(
        "arena heuristic random mcts@nodes=20 --rules connect4 --games 20 --seed 1 --elo"
    )
    players = ["heuristic", module.load("random", rules="connect4"), "mcts@nodes=20"]
    result = module.arena(players, games=20, seed=1)
    assert result["matches"] + result["ratings"] == lines
    assert (
        np.argsort(result["scores"]).tolist()
        == np.argsort([r["elo"] for r in result["ratings"]]).tolist()
    )
    assert "mean score" in str(result)
    with pytest.raises(module.Error, match="one game"):
        module.arena([module.load("random"), players[1]])
    with pytest.raises(module.Error, match="No such file"):
        module.arena(["random", "heuristic", "missing.json"], games=2)


def test_a_review_is_the_commands(module, noughts):
    lines = noughts.json_lines("review bundled --moves 4,1,7")
    for player, moves in [
        ("bundled", "4,1,7"),
        ("bundled", [4, 1, 7]),
        (module.load("bundled"), module.Game().play(4, 1, 7)),
    ]:
        assert module.review(player, moves) == lines
    with pytest.raises(module.Error, match="started from a board"):
        module.review("bundled", module.Game(board="x........"))


def test_the_notebook_of_a_network_of_ones_own_runs(module):
    need_module("matplotlib")
    notebook = need_module("nbformat").read(os.fspath(EXAMPLES / "own_network.ipynb"), as_version=4)
    need_module("nbclient").NotebookClient(notebook, timeout=PATIENCE).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 1
    before, after = (float(word[:-1]) for word in outputs[-1]["text"].split() if word.endswith("%"))
    assert before + 20 < after
