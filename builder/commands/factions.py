"""The --faction flag of the commands that go through a game's units."""

from builder.commands.output import warn
from builder.model import names
from builder.model.engine import AnyEngine


def faction_id(engine: AnyEngine, typed: str | None) -> str:
    """The faction that was typed, or empty for none. `Empire - Northern Host` also answers to `Northern Host`."""
    if not typed:
        return ""
    factions = engine.about.factions
    short = names.matching(typed, [each._replace(name=each.name.rpartition(" - ")[2]) for each in factions])
    if len(short) == 1 and not names.matching(typed, factions):
        return short[0].id
    return names.find(typed, factions, "faction").id


def warn_of_a_long_wait(engine: AnyEngine, faction: str) -> None:
    if engine.slow_to_list and not faction:
        warn(
            [
                f"working out all {len(engine.about.factions)} factions takes a while. For one, stop with Ctrl+C"
                " and add --faction NAME; `sortie games` names them."
            ]
        )
