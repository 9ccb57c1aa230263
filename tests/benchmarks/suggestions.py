"""Suggestions must add less time than the program takes to start."""

from tests.benchmarks.harness import SORTIE, Ratio, time_processes

CASES = (
    ("300 points of Starcraft", "starcraft", "terran", 300, ("firepower", "variety")),
    ("1,000 points of StarMarines", "starmarines", "zrute-alliance", 1000, ("firepower", "variety")),
)


def measure() -> list[Ratio]:
    ratios = []
    for name, game, faction, limit, goals in CASES:
        commands = [
            [*SORTIE, "suggest", game, "--faction", faction, "--limit", limit, "--goal", goal] for goal in goals
        ]
        start_up, *searches = time_processes([*SORTIE, "units", game], *commands)
        added = max(search.seconds for search in searches) - start_up.seconds
        ratios.append(
            Ratio(f"Time added by suggesting {name}, against starting and listing units", added, start_up.seconds, 1)
        )
    return ratios
