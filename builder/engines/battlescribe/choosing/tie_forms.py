"""The controls that tie a selection to others, such as a leader to its unit."""

from collections.abc import Iterator
from functools import partial

from builder.engines.battlescribe.choosing.entry_edits import EntryEdits
from builder.engines.battlescribe.results.words import entry_title, one_line, shown_name
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.ties import Bond, bonds, tie_to, tied
from builder.model.controls import Control, Group, OneOf, Tick


def tie_controls(editing: EntryEdits, node: Node) -> Iterator[Control]:
    """An option's key is its place among the candidates."""
    for bond in bonds(node):
        if len(bond.candidates) <= bond.least:
            continue
        partners, key, name = tied(editing.worked, node, bond), f"tie {bond.kind}", one_line(bond.name)
        titles = {
            str(place): shown_name(each) if each.top is node.top else entry_title(editing.worked, each)
            for place, each in enumerate(bond.candidates)
        }
        if bond.most == 1:
            value = str(bond.candidates.index(partners[0])) if partners else ""
            change = partial(_tie_to_one, editing, node, bond)
            yield OneOf(key=key, caption=name, options={"": "None"} | titles, value=value, change=change)
        else:
            ticks = [
                Tick(key=place, text=title, value=other in partners, change=partial(_tie, editing, node, bond, other))
                for (place, title), other in zip(titles.items(), bond.candidates, strict=True)
                if other in partners or len(partners) < bond.most
            ]
            yield Group(key=key, caption=name, controls=tuple(ticks))


def _tie_to_one(editing: EntryEdits, node: Node, bond: Bond, place: str) -> Roster:
    return _with_partners(editing, node, bond, [bond.candidates[int(place)]] if place else [])


def _tie(editing: EntryEdits, node: Node, bond: Bond, other: Node, wanted: bool) -> Roster:
    others = [each for each in tied(editing.worked, node, bond) if each is not other]
    return _with_partners(editing, node, bond, [*others, other] if wanted else others)


def _with_partners(editing: EntryEdits, node: Node, bond: Bond, partners: list[Node]) -> Roster:
    kept = [tie for tie in node.record.ties if tie.kind != bond.kind]
    ties = (*kept, *(tie_to(editing.worked, node, bond, each) for each in partners))
    return editing.of(node, lambda each, _: edits.amend(each, ties=ties))(None)
