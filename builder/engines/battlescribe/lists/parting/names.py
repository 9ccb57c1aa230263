"""The names by which a list tells options apart. Writing and reading share them, and they depend on the data alone."""

from collections import Counter
from collections.abc import Iterable

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import MOST_OPTIONS, Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.logic import SELECTIONS
from builder.engines.battlescribe.results.words import one_line
from builder.engines.battlescribe.rules.modifiers import HIDDEN
from builder.engines.battlescribe.rules.nodes import Node


def plain_name(entry: Entry) -> str:
    return one_line(entry.element.name) or "Unnamed"


def options_under(parent: Node) -> dict[str, Entry]:
    """What a force or a selection offers, by name."""
    return by_name(parent.catalogue.roots.values() if parent.kind is Kind.FORCE else parent.entry.members())


def forces_under(parent: Entry | None, catalogue: FactionData) -> dict[str, Entry]:
    """The forces that a force or the army offers, and then all others: one stays when its parent changes kind."""
    every = list(catalogue.forces)
    for force in every:
        if len(every) < MOST_OPTIONS:
            every += force.forces
    own = parent.forces if parent else catalogue.forces
    return by_name({each.path: each for each in (*own, *every)}.values())


def by_name(entries: Iterable[Entry]) -> dict[str, Entry]:
    """The first of several namesakes has the plain name. The others add their group's, or else a number."""
    named: dict[str, Entry] = {}
    for entry in entries:
        name = plain_name(entry)
        if name in named and entry.groups:
            name = f"{name} ({plain_name(entry.groups[-1])})"
        named[_free(name, named)] = entry
    return named


def factions(game: Game) -> dict[str, str]:
    """The id of each catalogue, by name. A faction comes before a library of the same name."""
    named: dict[str, str] = {}
    for info in sorted(game.infos.values(), key=lambda info: not info.playable):
        named[_free(one_line(info.name), named)] = info.id
    return named


def places_in(top: Node) -> dict[str, Node]:
    """Every selection of an entry, by the name that a tie gives it."""
    seen, places = Counter[str](), {}
    for node in top.walk():
        name = plain_name(node.entry)
        seen[name] += 1
        places[name if seen[name] == 1 else f"{name} #{seen[name]}"] = node
    return places


def required_amount(entry: Entry) -> int:
    """How many its parent has whatever else is chosen. A modifier could make that none."""
    element = entry.element
    own = [each for each in element.minimums if (each.query.scope, each.query.field) == ("parent", SELECTIONS)]
    if not own or any(each.element.hidden or HIDDEN in each.element.modifiers for each in (entry, *entry.groups)):
        return 0
    return max((int(each.value) for each in own if each.id not in element.modifiers), default=0)


def _free(name: str, taken: Iterable[str]) -> str:
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name} #{number}"
    return free
