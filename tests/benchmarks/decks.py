"""Armies of any number of distinct cards, saying what the bare script's cards say."""

import json
from pathlib import Path

from builder.engines.native.resolve import resolve
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.native_shelf import SHIPPED
from builder.workflows.home import home
from tests.armies import roster_of
from tests.benchmarks.harness import SORTIE

HUNDRED_POINTS = SHIPPED / "starcraft/examples/raynors-raiders.txt"
LABELS = ("CST", "ATK", "DEF", "DMG", "HP")
RULE = (
    "this model may attack again when it stands still and any enemy within range of it has not moved or fired in "
    "the turn before"
)
RULES_ON_A_CARD = 4


def stats_of(number):
    return {label: str(number % 20 + place) for place, label in enumerate(LABELS)}


def distinct_army(count) -> Path:
    """A saved roster of an installed game, in which every unit has its own name and is taken once."""
    folder = home() / "games" / f"deck-{count}"
    folder.mkdir(parents=True, exist_ok=True)
    abilities = {f"a{n}": {"name": f"Rule {n}", "text": RULE} for n in range(RULES_ON_A_CARD)}
    units = {
        f"u{n}": {"name": f"Trooper {n}", "cost": n % 20, "stats": stats_of(n), "abilities": list(abilities)}
        for n in range(count)
    }
    game = {
        "name": f"Deck {count}",
        "stats": [{"label": label} for label in LABELS],
        "track": {"label": "HP", "stat": "HP", "step": 5},
        "abilities": abilities,
        "factions": {"all": {"name": "Troopers", "units": units}},
    }
    (folder / "game.yaml").write_text(json.dumps(game, indent=1))
    installed = native_games(Library()).game(folder.name)
    path = home() / f"deck-{count}.sortie"
    path.write_bytes(roster_bytes(resolve(roster_of(installed, *installed.units, limit=None), installed)))
    return path


def print_cards(army):
    return [*SORTIE, "print", army, "--parts", "cards", "--full-text", "-o", home() / "ours.pdf"]


def print_figures(army):
    return [*SORTIE, "print", army, "--parts", "counters", "--counter-shape", "standee", "-o", home() / "ours.pdf"]
