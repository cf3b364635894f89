"""Measures the scale of skill, and prints a Markdown table."""

from bench import output_of
from matches import match, print_table, score
from rules_strength import rules_of

# Each game's player, its rules, and the number of games from each side.
GAMES = {
    "Connect Four": ("bundled", "--rules connect4", 500),
    "Othello": ("bundled", "--rules othello", 100),
    "gomoku": ("bundled", "--rules gomoku", 100),
    "Breakthrough": ("breakthrough.json", rules_of("breakthrough"), 100),
}


def learners_wins(rules: str) -> str:
    """Of a stand-in for a learner, against the lowest skill."""
    results = match("heuristic@explore=0.5", "bundled@skill=0", f"{rules} --games 500 --seed 1")
    return f"{results[0] / sum(results):.1%}"


def steps() -> None:
    output_of(
        f"noughts train {rules_of('breakthrough')} --steps 4000 --seed 1 -o breakthrough.json"
    )
    wins = [learners_wins(rules) for _, rules, _ in list(GAMES.values())[:2]]
    rows = [["a learner's wins against 0", *wins, "", ""]]
    for skill in range(10, 101, 10):
        scores = (
            score(
                f"{base}@skill={skill}",
                f"{base}@skill={skill - 10}",
                f"{rules} --games {games} --seed 1",
            )
            for base, rules, games in GAMES.values()
        )
        rows.append([f"{skill} against {skill - 10}", *scores])
    print_table(["skill", *GAMES], rows)
