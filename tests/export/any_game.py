"""Games of every kind with a network each, and the programs that use their exports."""

import functools
import json

import consumers
from commands import ROOT, lines, need_node, run
from plain_rules import games_in
from rules_files import EXAMPLE

STORED = ROOT / "tests/stored/version3"
SAMPLES = ["breakthrough", "pentago", "squava", "amazons"]
BUILT_IN = ["tictactoe", "connect4", "othello"]


class Opponents:
    """Makes each thing at its first use. `chase` has features, holes and unlike sides."""

    def __init__(self, noughts, folder):
        self.noughts, self.folder = noughts, folder

    @staticmethod
    def rules(name):
        return name if name in BUILT_IN else EXAMPLE.get(name, STORED / "rules.c")

    @functools.cache
    def model(self, name):
        if name not in SAMPLES:
            return "bundled" if name in BUILT_IN else STORED / "model.json"
        path = self.folder / f"{name}.json"
        # The usual network of Amazons is the largest. Narrow ones are quicker to compile.
        flags = "--steps 32 --lr 0.01 --seed 1" + " --hidden 16,16" * (name != "amazons")
        self.noughts(f"train {flags} --rules", self.rules(name), "-o", path)
        return path

    @functools.cache
    def exported(self, name, extension):
        path = self.folder / f"{name}-opponent.{extension}"
        self.noughts("export", self.model(name), "--rules", self.rules(name), "-o", path)
        return path

    @functools.cache
    def games(self, name):
        """For each of a few random games: the words for its moves, and its result for side 1."""
        rows = self.noughts(
            "datagen --games 4 --keep all --seed 3 --rules", self.rules(name)
        ).stdout
        results = [row.split(",")[-1] for row in rows.splitlines()]
        if name in BUILT_IN:
            return list(zip([[f"#{move}" for move in game] for game in games_in(rows)], results))
        return list(zip([row.split(",")[:-1] for row in rows.splitlines()], results))

    def answers(self, name, options, positions):
        """Of the product."""
        model = "minimax" if name == "tictactoe" else self.model(name)
        player = f"{model}:{options[-1]}" if name == "tictactoe" else f"{model}@{options}"
        asked = lines(
            " ".join(moves).replace("#", "") + "," * (len(moves) == 1) for moves in positions
        )
        return self.noughts.json_lines(
            "infer --moves - --first-cell 0 --rules", self.rules(name), player, stdin=asked
        )

    @functools.cache
    def command(self, name, tool):
        if tool == "node":
            return [need_node(), consumers.HERE / "game_consumer.js", self.exported(name, "mjs")]
        return [consumers.build(tool, self.exported(name, "h"), "game_consumer.c")]

    def seen(self, name, tool, positions):
        """What the export says of each."""
        return described(self.command(name, tool), positions)


def described(command, positions):
    done = run(*command, stdin=lines(" ".join(moves) for moves in positions))
    return [json.loads(line) for line in done.stdout.splitlines()]
