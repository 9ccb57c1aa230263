"""A node's values after modifiers: its own, and those that other nodes send to it."""

from collections.abc import Iterable, Iterator, Sequence

from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.data.logic import Constraint, Modifier, Reach
from builder.engines.battlescribe.numbers import Number
from builder.engines.battlescribe.rules.changes import changed_number, changed_text
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import applications
from builder.engines.battlescribe.rules.scopes import scope_of

Owned = tuple[Node, Modifier]
"""A modifier, after the node at which its conditions are tested."""

CATEGORY, HIDDEN, NAME, ANNOTATION = "category", "hidden", "name", "annotation"
INFO = "profiles and rules"
"""The field under which modifiers of what a node shows are sent."""


def send(owner: Node) -> None:
    """Lodges a node's modifiers of other nodes where they start."""
    for modifier in owner.element.reaching:
        if modifier.unsupported and applications(modifier, owner):
            owner.note_unsupported(modifier.unsupported)
        elif (reach := modifier.reach) and (start := scope_of(owner, reach.scope)):
            field = INFO if reach.shown else modifier.field
            for each in (start, *start.companions) if reach.across_ties else (start,):
                each.sent.setdefault(field, []).append((owner, modifier))
            owner.shared.sent_fields.add(field)


def received(node: Node, field: str) -> list[Owned]:
    """The modifiers that reach a node. One that is not chosen also gets those that it would send to itself."""
    found = []
    if field in node.shared.sent_fields and node.kind in (Kind.ENTRY, Kind.FORCE):
        for start in node.upwards():
            for owner, modifier in start.sent.get(field, ()):
                if modifier.reach and _reaches(modifier.reach, start, node):
                    found.append((owner, modifier))
    if not node.amount:
        found += [(node, each) for each in node.element.reaching if each.field == field and _is_for_itself(each, node)]
    return found


def _is_for_itself(modifier: Modifier, node: Node) -> bool:
    reach = modifier.reach
    if reach is None or reach.shown or reach.entries:
        return False
    return scope_of(node, reach.scope) is node and _reaches(reach, node, node)


def _reaches(reach: Reach, start: Node, node: Node) -> bool:
    if reach.only and not node.matches(reach.only):
        return False
    if node is start:
        return reach.itself
    if not (reach.entries if node.kind is Kind.ENTRY else reach.forces):
        return False
    between = node.parent
    while between is not None and between is not start:
        is_force = between.kind is Kind.FORCE
        opens_the_roster = is_force and between.parent is start and start.kind is Kind.ROSTER
        if not opens_the_roster and not (reach.recursive and (reach.forces or not is_force)):
            return False
        between = between.parent
    return True


def modifiers_of(node: Node, field: str) -> Sequence[Owned]:
    own = node.element.modifiers.get(field)
    if field not in node.shared.sent_fields and (node.amount or not node.element.reaching):
        return [(node, modifier) for modifier in own] if own else ()
    return in_order([*((node, modifier) for modifier in own or ()), *received(node, field)])


def in_order(modifiers: list[Owned]) -> list[Owned]:
    return sorted(modifiers, key=lambda owned: owned[1].step)


def in_force(modifiers: Iterable[Owned]) -> Iterator[tuple[Modifier, int]]:
    """Each that applies, with how often. Conditions are tested one at a time, so that each sees the last one's work."""
    for owner, modifier in modifiers:
        if times := applications(modifier, owner):
            if modifier.unsupported:
                owner.note_unsupported(modifier.unsupported)
            else:
                yield modifier, times


def number_after(value: Number, modifiers: Iterable[Owned]) -> Number:
    for modifier, times in in_force(modifiers):
        value = changed_number(value, modifier, times)
    return value


def text_after(value: str, modifiers: Iterable[Owned]) -> str:
    for modifier, times in in_force(modifiers):
        value = changed_text(value, modifier, times)
    return value


def hidden_after(value: bool, modifiers: Sequence[Owned]) -> bool:
    """Whether it ends up hidden. Modifiers that could change nothing are not tested."""
    for owner, modifier in modifiers:
        if modifier.kind == "set" and hides(modifier) != value and applications(modifier, owner):
            value = not value
    return value


def hides(modifier: Modifier) -> bool:
    return modifier.value.lower() in ("true", "1")


def is_hidden(node: Node) -> bool:
    """Whether the node itself is hidden, whatever its groups are."""
    return hidden_after(node.element.hidden, modifiers_of(node, HIDDEN))


def is_hidden_at(node: Node, element: Element) -> bool:
    """Whether something that is no node, such as a cost type, is hidden as seen from a node."""
    own = element.modifiers.get(HIDDEN)
    return hidden_after(element.hidden, [(node, modifier) for modifier in own]) if own else element.hidden


def name_of(node: Node) -> str:
    name = text_after(node.element.name, modifiers_of(node, NAME))
    return annotated(name, text_after("", modifiers_of(node, ANNOTATION)))


def annotated(name: str, annotation: str) -> str:
    return f"{name} ({annotation})" if annotation.strip() else name


def bound_of(node: Node, constraint: Constraint) -> Number:
    modifiers = modifiers_of(node, constraint.id)
    return number_after(constraint.value, modifiers) if modifiers else constraint.value


def messages_of(node: Node, field: str) -> list[str]:
    """What the data says of a node under `error`, `warning` or `info`."""
    raised = in_force(modifiers_of(node, field))
    return [modifier.value for modifier, _ in raised if modifier.kind in ("add", "set", "append") and modifier.value]
