"""The controls that tie a selection to others, such as a leader to its unit."""

from collections.abc import Iterator
from functools import partial

from builder.engines.battlescribe.choosing.entry_edits import EntryEdits
from builder.engines.battlescribe.data.associations import Association
from builder.engines.battlescribe.results.ties import partner_title
from builder.engines.battlescribe.results.words import one_line
from builder.engines.battlescribe.roster import Roster, Tie
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.ties import associations_of, candidates, goes_without_saying, partners
from builder.model.controls import Control, Group, Hint, OneOf, Tick


def tie_controls(editing: EntryEdits, node: Node) -> Iterator[Control]:
    """A control for each way to tie a selection. A partner that is not allowed stays in view, to be set free."""
    for association in associations_of(node):
        tied, key, name = partners(node, association), f"tie {association.id}", one_line(association.name)
        if not tied and goes_without_saying(node, association):
            continue
        others = dict.fromkeys([*candidates(node, association), *tied])
        by_key = {str(place): other for place, other in enumerate(others)}
        titles = {place: partner_title(editing.worked, node, other) for place, other in by_key.items()}
        if not others:
            if association.least:
                yield Hint(key=key, caption=name, text="The army has no unit for it yet.")
        elif association.most == 1 and len(tied) <= 1:
            value = next((place for place, other in by_key.items() if other in tied), "")
            change = partial(_tie_to_one, editing, node, association, by_key)
            yield OneOf(key=key, caption=name, options={"": "None"} | titles, value=value, change=change)
        else:
            has_room, tie = association.most is None or len(tied) < association.most, partial(_tie, editing, node)
            ticks = [
                Tick(key=place, text=titles[place], value=other in tied, change=partial(tie, association, other))
                for place, other in by_key.items()
                if has_room or other in tied
            ]
            yield Group(key=key, caption=name, controls=tuple(ticks))


def _tie_to_one(editing: EntryEdits, node: Node, association: Association, by_key: dict[str, Node], key: str) -> Roster:
    return _with_partners(editing, node, association, [by_key[key]] if key else [])


def _tie(editing: EntryEdits, node: Node, association: Association, other: Node, wanted: bool) -> Roster:
    others = [each for each in partners(node, association) if each is not other]
    return _with_partners(editing, node, association, [*others, other] if wanted else others)


def _with_partners(editing: EntryEdits, node: Node, association: Association, others: list[Node]) -> Roster:
    kept = [tie for tie in node.record.ties if tie.kind != association.id]
    tag_of = editing.worked.tag_of
    made = [Tie(association.id, each.record.id, "" if each.top is node.top else tag_of(each)) for each in others]
    return editing.of(node, lambda each, _: edits.amend(each, ties=(*kept, *made)))(None)
