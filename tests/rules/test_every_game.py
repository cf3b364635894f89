"""One suite for every kind of game: k in a row, Othello, and rules files of several shapes."""

import json
import re
from pathlib import Path

import pytest
from commands import lines
from rules_files import CHASE, EXAMPLE

pytestmark = pytest.mark.torch


class Kind:
    def __init__(self, noughts, rules, folder):
        self.noughts, self.rules, self.model = noughts, rules, folder / "model.json"
        self.text = self("datagen --games 30 --keep all --seed 1").stdout
        self.games = [line.split(",")[:-1] for line in self.text.splitlines()]
        self.results = [line.split(",")[-1] for line in self.text.splitlines()]
        self("train --recipe playout --hidden 16,16 --batch 64 --steps 48 --seed 1 -o", self.model)

    def __call__(self, text, *more, **options):
        return self.noughts(text, *more, "--rules", self.rules, **options)

    def json_lines(self, text, *more, **options):
        return [
            json.loads(line) for line in self(text, *more, "--json", **options).stdout.splitlines()
        ]

    def answers(self, player, positions):
        return self.json_lines(
            "infer --moves - --seed 1", player, stdin=lines(map(",".join, positions))
        )

    def spell(self, answer):
        """The move as datagen writes it."""
        return answer["name"] if self.rules.endswith(".c") else str(answer["move"])


@pytest.fixture(
    scope="module",
    params=["4x5k4g", "othello6", "breakthrough", "pentago", "amazons", "squava", "chase"],
)
def kind(request, noughts, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    (folder / "chase.c").write_text(CHASE)
    files = {**EXAMPLE, "chase": folder / "chase.c"}
    return Kind(noughts, str(files.get(request.param, request.param)), folder)


@pytest.mark.parametrize("format", ["games", "wide"])
def test_its_records_read_back(kind, format):
    kind(f"records - --format {format} -o games.csv", stdin=kind.text)
    assert kind("records games.csv -o -").stdout == kind.text


def test_datagen_is_the_same_on_any_number_of_threads(kind):
    one, three = (
        kind(f"datagen --games 300 --keep all --seed 1 --threads {n}").stdout for n in (1, 3)
    )
    assert one == three and one.startswith(kind.text)


def test_the_same_steps_give_the_same_model_on_one_thread(kind):
    kind(
        "train --recipe playout --hidden 16,16 --batch 64 --steps 48 --seed 1 --threads 1 -o m.json"
    )
    assert Path("m.json").read_bytes() == kind.model.read_bytes()


@pytest.mark.parametrize("option", ["@depth=2", "@nodes=300", "@time=0.002", "@level=2"])
def test_every_search_makes_legal_moves(kind, option):
    arena = f"arena {kind.model}{option} mcts@nodes=20 --games 2 --openings 2 --seed 1"
    assert [match["games"] for match in kind.json_lines(arena, "--records", "played.csv")] == [2, 2]
    assert kind.json_lines("records played.csv")[0]["games"] == 4


def test_its_values_do_not_depend_on_what_it_was_asked_before(kind):
    positions = [game[:length] for game in kind.games[:3] for length in range(min(len(game), 30))]
    player = f"{kind.model}@nodes=200"
    assert kind.answers(player, positions) == kind.answers(player, positions[::-1])[::-1]


def test_depth_2_is_the_best_of_depth_1_after_each_move(kind):
    position = max(kind.games, key=len)[:3]
    (deep,) = kind.answers(f"{kind.model}@depth=2", [position])
    legal = [move for move, score in enumerate(deep["scores"]) if score is not None]
    noughts_names = kind(
        "infer --moves - --seed 1 --json random", stdin=lines([",".join(position)] * 600)
    )
    names = {a["move"]: kind.spell(a) for a in map(json.loads, noughts_names.stdout.splitlines())}
    assert sorted(names) == legal
    replies = kind.answers(f"{kind.model}@depth=1", [[*position, names[move]] for move in legal])
    signs = [1 if reply["to_move"] == deep["to_move"] else -1 for reply in replies]
    values = [sign * reply["scores"][reply["move"]] for sign, reply in zip(signs, replies)]
    assert [deep["scores"][move] for move in legal] == values
    assert deep["move"] == legal[values.index(max(values))]


@pytest.mark.parametrize("player", ["{}@level=1", "{}@level=5", "mcts"])
def test_a_player_wins_where_the_last_move_of_a_game_did(kind, player):
    before_ends = [game[:-1] for game in kind.games]
    movers = [answer["to_move"] for answer in kind.answers("random", before_ends)]
    won = [
        game
        for game, mover, result in zip(before_ends, movers, kind.results)
        if result == {"x": "win", "o": "lose"}[mover]
    ][:8]
    answers = kind.answers(player.format(kind.model), won)
    assert won and all(answer["scores"][answer["move"]] == 1 for answer in answers)


def test_a_bot_plays_the_same_games_as_the_player_behind_it(kind):
    reads = "--moves -" if kind.rules.endswith(".c") else ""
    bot = f"cmd:{kind.noughts.program} infer {kind.model} --rules {kind.rules} {reads} --quiet"
    for player, name in [(bot, "bot.csv"), (kind.model, "own.csv")]:
        kind("arena --games 3 --seed 1 --records", name, player, "random")
    assert Path("bot.csv").read_text() == Path("own.csv").read_text()


def test_mcts_follows_the_seed_and_not_the_threads(kind):
    for name, flags in [("a", "--seed 1"), ("b", "--seed 1 --threads 2"), ("c", "--seed 2")]:
        kind(f"arena mcts@nodes=10 mcts@nodes=20 --games 3 {flags} --records {name}.csv")
    assert Path("a.csv").read_text() == Path("b.csv").read_text() != Path("c.csv").read_text()


def test_a_person_can_play_with_hints(kind):
    game = kind("play --first-cell 0 --seed 1 --time-limit 0.01", kind.model, stdin="h\n").stdout
    hint = re.search(r"Hint: play (\S+)", game)[1]
    game = kind(
        "play --first-cell 0 --seed 1 --time-limit 0.01", kind.model, stdin=f"s\n{hint}\nu\nu\nq\n"
    ).stdout
    assert (
        game.count("There is no move of yours to take back.") == 1
        and "not a legal move" not in game
    )
