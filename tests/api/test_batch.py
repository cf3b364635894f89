"""noughts.Batch, and exact answers for its games."""

import numpy as np
import pytest
from commands import need_module
from rules_files import EXAMPLE

RESULTS = {"first": 1, "second": -1, "draw": 0, None: 0}


@pytest.mark.parametrize(
    "rules", ["connect4", "othello4", "checkers", EXAMPLE["amazons"], EXAMPLE["squava"]]
)
def test_a_batch_plays_as_single_games_do(module, rules):
    batch = module.Batch(rules, 4, seed=1)
    games, ended = [module.Game(rules) for _ in range(4)], 0
    while ended < 8:
        assert [np.flatnonzero(row).tolist() for row in batch.legal] == [
            game.legal_moves() for game in games
        ]
        assert (batch.observations == [game.observation for game in games]).all()
        sides, moves = batch.sides, batch.random_moves()
        rewards, done = batch.step(moves)
        for i, game in enumerate(games):
            assert sides[i] == game.side
            game.play(moves[i])
            assert rewards[i] == RESULTS[game.result] * (3 - 2 * sides[i])
            assert done[i] == (game.result is not None)
            games[i] = module.Game(rules) if done[i] else game
        ended += done.sum()


def cells_by_plane(observation):
    return [np.flatnonzero(plane).tolist() for plane in observation]


def test_an_observation_has_the_planes_in_their_order(module):
    batch = module.Batch("connect4", 1)
    batch.step([3])
    assert batch.observations.shape == (1, 14, 6, 7)
    assert cells_by_plane(batch.observations[0, :5]) == [
        [],
        [38],
        [31, 35, 36, 37, 39, 40, 41],
        [],
        list(range(42)),
    ]

    # Side 1 has moved an amazon, which must now shoot.
    game = module.Game(EXAMPLE["amazons"]).play("b6-b4")
    shots = game.legal_moves()
    assert cells_by_plane(game.observation) == [
        [24, 29, 34],
        [1, 4, 6, 11],
        [19],
        [],
        [],
        shots,
        [],
        [],
    ]


@pytest.mark.parametrize("rules", ["hex", "checkers"])
def test_an_exported_network_gives_the_players_values_for_its_observations(module, rules):
    torch = need_module("torch")
    player, game = module.load("bundled", rules=rules), module.Game(rules)
    player.export("model.pt")
    network = torch.jit.load("model.pt")
    for _ in range(12):
        side, move = game.side, player.move(game)
        value = player.values(game)[move]
        game.play(move)
        theirs = network(torch.from_numpy(game.observation[None]).float()).item()
        assert value == pytest.approx(theirs if game.side == side else -theirs, abs=1e-4)


def test_no_step_changes_an_array_that_was_returned(module):
    batch = module.Batch("tictactoe", 3, seed=1)
    arrays = [batch.observations, batch.legal, batch.sides, *batch.step([0, 1, 2])]
    copies = [array.copy() for array in arrays]
    for _ in range(12):
        assert batch.observations.any() and batch.legal.any()
        batch.step(batch.random_moves())
    assert all((array == copy).all() for array, copy in zip(arrays, copies))
    tensor = need_module("torch").from_numpy(arrays[0])
    assert tensor.data_ptr() == arrays[0].ctypes.data


@pytest.mark.parametrize(
    "moves, cause",
    [
        ([1, 1, 4], "game 2: the move 4 "),
        ([1, -1, 1], "game 1"),
        ([2**32 + 1, 1, 1], "game 0"),
        ([1, 1], "3 whole"),
        ([1.0] * 3, "3 whole"),
    ],
)
def test_a_bad_step_changes_nothing(module, moves, cause):
    batch = module.Batch("tictactoe", 3)
    batch.step([4, 4, 4])
    with pytest.raises(module.Error, match=cause):
        batch.step(moves)
    assert [game.board for game in batch] == ["....x...."] * 3


@pytest.mark.parametrize("count", [0, -1, 2.5, 10**7])
def test_a_bad_count_is_refused(module, count):
    with pytest.raises(module.Error, match="games"):
        module.Batch("connect4", count)


def test_the_solver_gives_each_moves_result(module):
    """After the middle, only a corner holds the draw."""
    results = module.solve(module.Game().play(4))
    np.testing.assert_equal(results, [0, -1, 0, -1, np.nan, -1, 0, -1, 0])
    both = module.solve([module.Game(), module.Game().play(0, 3, 1, 4, 2)])
    np.testing.assert_equal(both, [[0] * 9, [np.nan] * 9])
    assert (
        np.nanmax(module.solve(module.Game("othello4"))) == -10
    )  # White wins 11 to 3, and gets the 2 empty cells.
    with pytest.raises(module.Error, match="no solver"):
        module.solve(module.Game("hex"))
    with pytest.raises(module.Error, match="time limit"):
        module.solve(module.Game("connect4"), time_limit=0.01)


def test_values_takes_many_positions_in_any_form(module):
    player, batch = module.load("bundled@depth=2", rules="othello"), module.Batch(
        "othello", 3, seed=1
    )
    for _ in range(9):
        batch.step(batch.random_moves())
    each, cells = [player.values(game) for game in batch], np.array([game.cells for game in batch])
    for many in (
        player.values(batch),
        player.values([game.board for game in batch]),
        player.values(cells, batch.sides),
        player.values(cells.reshape(3, 8, 8), 2),
    ):
        np.testing.assert_equal(many, each)
    assert player.values(cells[:1], 2).shape == (1, 64) and player.values(
        cells[0].reshape(8, 8), 2
    ).shape == (64,)
    assert player.values([]).shape == (0, 64)


def test_a_rules_files_position_may_be_a_list_and_a_jump_one_word(module):
    player = module.load("bundled", rules="hex")
    assert player.move([60, "swap"]) == player.move("f6 swap")
    assert player.move([]) == player.move("")
    assert np.array_equal(player.values([60]), player.values([[60], []])[0], equal_nan=True)
    game = module.Game("checkers", "10-15 22-17 11-16 23-19 16-23")
    assert game.copy().play("26x19x10").board == game.play("26-19", "19-10").board
