"""Player options, the bundled networks and their levels."""

import re
from pathlib import Path

import pytest
from commands import lines
from plain_rules import CONNECT4, LOST_BUT_CAN_BLOCK, games_in

C4 = "--rules connect4"


def test_infer_shows_each_value_the_depth_and_the_line(noughts):
    # X has the cells 2 and 3 of the bottom row, and a third with both ends open wins by force.
    command = f"infer bundled@depth=6 {C4} --moves 2,2,3,3"
    answer = noughts.json(command)
    assert (answer["move"], answer["depth"], answer["scores"][1]) == (1, 3, 1)
    assert answer["scores"][4] == 1 > answer["scores"][6]
    assert CONNECT4.result(CONNECT4.boards_of([2, 2, 3, 3, *answer["line"]])[-1]) == 1
    assert re.search(r"looked 3 moves ahead.*: 1 \d \d", noughts(command).stdout)


def test_with_no_option_a_value_network_looks_one_move_ahead(noughts):
    plain, one = (noughts.json(f"infer {p} {C4} --moves 3") for p in ("bundled", "bundled@depth=1"))
    assert plain == one and (plain["depth"], plain["nodes"]) == (1, 7)


def test_the_bundled_players_know_their_games(noughts, build):
    noughts("grade bundled --require perfect")
    assert noughts(f"infer bundled {C4} --quiet", "." * 42).stdout == "3\n"
    assert "--recipe playout" in noughts.error("infer bundled --rules 5x5k4 --moves 0")
    sizes = {path.stem: path.stat().st_size for path in (build / "lib/bundled").iterdir()}
    assert len(sizes) == 7 and max(sizes.values()) <= 3_000_000
    assert max(sizes[game] for game in ("tictactoe", "connect4", "othello")) <= 2_000_000


@pytest.mark.parametrize(
    "player, words",
    [
        ("heuristic@depth=0", "from 1 to 64"),
        ("heuristic@deep=2", "They are depth, nodes"),
        ("heuristic@depth", "not an option"),
        ("heuristic@depth=2,depth=3", "twice"),
        ("heuristic@level=6", "from 1 to 5"),
        ("heuristic@level=2,depth=3", "sets its own search"),
        ("random@depth=2", "does not judge positions"),
        ("missing.json@depth=2", "No such file"),
    ],
)
def test_a_bad_option_is_named(noughts, player, words):
    assert words in noughts.error("infer", player, "x........")


def test_a_file_of_that_very_name_wins(noughts, classic):
    expected = noughts.json("infer", classic, "x........")
    for name in ("bundled", "heuristic@depth=2"):
        Path(name).symlink_to(classic)
        assert noughts.json("infer", name, "x........") == expected


def test_explore_and_name_belong_to_one_player(noughts):
    wild, calm = noughts.json_lines("grade minimax@explore=1,name=Wild minimax")
    assert (wild["player"], calm["player"], calm["quickest"]) == ("Wild", "minimax", 4520)
    assert wild["first"]["p_win"] == pytest.approx(737 / 1260)


def test_on_tic_tac_toe_the_levels_rise_to_one_that_never_loses(noughts):
    grades = noughts.json_lines("grade", *(f"bundled@level={level}" for level in range(1, 6)))
    kept = [grade["keeps_result"] for grade in grades]
    assert kept == sorted(set(kept)) and kept[-1] == pytest.approx(4520)
    assert [grade["missed_wins"] for grade in grades] == pytest.approx([0] * 5)
    assert [grade["missed_blocks"] for grade in grades[1:]] == pytest.approx([0] * 4)
    noughts("grade bundled@level=5 --require never-loses")


def play(noughts, one, other, games):
    """The score of `one`, and the lines of the arena."""
    command = f"arena {C4} {one} {other} --games {games} --seed 1 --records games.csv"
    first, second = noughts.json_lines(command)
    wins = first["first_wins"] + second["second_wins"]
    return (wins + (first["draws"] + second["draws"]) / 2) / (2 * games), [first, second]


def winning_moves(board):
    after = {move: CONNECT4.play(board, move) for move in CONNECT4.moves(board)}
    return [move for move in after if CONNECT4.result(after[move]) in (1, 2)]


@pytest.mark.unsanitized
@pytest.mark.parametrize("level, games", [(2, 100), (3, 50), (4, 60), (5, 20)])
def test_each_connect_four_level_beats_the_one_below_and_misses_no_win_or_block(
    noughts, level, games
):
    score, matches = play(noughts, f"bundled@level={level}", f"bundled@level={level - 1}", games)
    assert score >= 0.65 and all(match["distinct"] >= 0.95 * games for match in matches)

    for number, game in enumerate(games_in(Path("games.csv").read_text())):
        own_turns = list(zip(CONNECT4.boards_of(game), game))[number // games :: 2]
        for board, move in own_turns[-3:]:
            legal = CONNECT4.moves(board)
            safe = (other for other in legal if not winning_moves(CONNECT4.play(board, other)))
            assert move in (winning_moves(board) or list(safe) or legal), board


def test_level_one_loses_most_games_to_the_heuristic(noughts):
    assert play(noughts, "bundled@level=1", "heuristic", 100)[0] < 0.45


@pytest.mark.parametrize("level", [2, 3, 4, 5])
@pytest.mark.parametrize("player", ["bundled", "heuristic"])
@pytest.mark.parametrize("moves, blocks", LOST_BUT_CAN_BLOCK)
def test_a_level_blocks_even_when_every_move_loses(noughts, player, level, moves, blocks):
    boards = lines([CONNECT4.boards_of(moves)[-1]] * 30)
    answers = noughts(f"infer {player}@level={level} {C4} --seed 1", stdin=boards).stdout
    assert sorted(set(map(int, answers.split()))) == blocks


def test_a_seed_repeats_a_levels_moves(noughts):
    def moves(seed):
        return noughts(f"infer bundled@level=2 {C4} --seed {seed}", stdin=("." * 42 + "\n") * 40)

    assert moves(1).stdout == moves(1).stdout != moves(2).stdout


def test_play_offers_connect_four_at_once(noughts):
    done = noughts(f"play {C4} --seed 1", stdin="1\n1\n1\n1\n1\n7\n7\n7\n7\n7\n2\n2\n2\nq\n")
    assert "bundled at level 3 of 5, Medium" in done.stdout and "You lose." in done.stdout
    assert "level 1 of 5" in noughts(f"play {C4} --level 1", stdin="q\n").stdout
    assert "heuristic at level 2" in noughts("play --rules 5x5k4 --level 2", stdin="q\n").stdout
    assert "no levels" in noughts.error("play --level 2", "cmd:echo 4")


def test_a_path_with_an_equals_sign_takes_options(noughts, classic):
    Path("lr=1.json").symlink_to(classic)
    assert noughts.json("grade lr=1.json@name=a")["player"] == "a"
