"""Makes a unit's picks in the army's tree, and clears away the defaults that they replace."""

from collections import Counter
from collections.abc import Collection, Iterable

from builder.engines.battlescribe.lists.mustering.fitting import Pick
from builder.engines.battlescribe.lists.mustering.shapes import Shape
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.constraints import readings, room
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node


class Applier:
    def __init__(self, named: Collection[str]) -> None:
        """`named` has the keys of all the gear in the list, which no default may add to."""
        self._named = named
        self._picked: set[Node] = set()

    def apply(self, node: Node, pick: Pick, with_models: bool) -> None:
        picked: list[Node] = []
        for part, amount in Counter(pick.parts).items():
            present = next((each for each in node.chosen(part.shape.entry) if each not in picked), None)
            child = present if present and not part.shape.is_model else choose(node, part.shape.entry, amount)
            picked.append(child)
            child.set_amount(amount)
            self.apply(child, part, with_models)
        self._picked.update(picked)
        shapes = {member.entry: member for member in pick.shape.members}
        for default in [each for each in node.children if each not in picked]:
            if any(each.entry is default.entry for each in picked) or (picked and is_hidden(default)):
                default.set_amount(0)
            elif shape := shapes.get(default.entry):
                default.set_amount(default.amount - self._surplus(default, shape, pick, with_models))
        for child in (each for each in picked if each.element.type != "model" and each.element.minimums):
            child.set_amount(max(child.amount, room(child).least))

    def _surplus(self, default: Node, shape: Shape, pick: Pick, with_models: bool) -> int:
        """How many of a default must go. A list that names even the fixed gear would have named this too."""
        own, *groups = map(room, _with_groups(default))
        if not pick.shape.is_model and (shape.is_model or shape.holds_models):
            return max(default.amount - own.least, 0) if with_models else 0
        names_the_obvious = any(each.shape.limit.least and not each.shape.is_model for each in pick.parts)
        has_rival = any(group.least and group in each.shape.groups for each in pick.parts for group in shape.groups)
        is_replaced = has_rival or (names_the_obvious and shape.profiles) or not shape.reach.isdisjoint(self._named)
        spare = min(each.chosen - each.least for each in (own, *groups)) if is_replaced else 0
        over = [each.chosen - each.most_here for each in groups if each.most_here is not None and pick.parts]
        return min(max(spare, *over, 0), default.amount)

    def shed(self, top: Node) -> None:
        """Takes away each default that is one too many, as a rank is on the models that a larger unit gains."""
        for node in sorted(top.walk()[:0:-1], key=lambda each: -each.number):
            is_default = node.amount and node not in self._picked and node.element.type != "model"
            if is_default and _is_one_too_many(node) and not room(node).least:
                node.set_amount(0)


def _with_groups(node: Node) -> list[Node]:
    """The node, and the groups that it was chosen from. Each may limit its number."""
    assert node.parent
    return [node, *map(node.parent.probe, node.entry.groups)]


def _is_one_too_many(node: Node) -> bool:
    parent = node.parent
    assert parent
    counted = (each for owner in _with_groups(node) for each in readings(owner))
    contents = (each for each in readings(parent) if each.scope is parent) if parent is parent.top else ()
    return any(each.constraint.kind == "max" and each.broken for each in (*counted, *contents))


def is_over_in_unit(node: Node) -> bool:
    """Whether its own unit has too many of it."""
    counted = (each for owner in _with_groups(node) for each in readings(owner))
    return any(each.constraint.kind == "max" and each.broken and each.scope.top is node.top for each in counted)


def make_up_numbers(models: Iterable[Node]) -> list[Node]:
    """Follows an option that changes how many models there must be. Returns the stacks that it has added."""
    added = []
    for stack in sorted(models, key=lambda each: -each.amount):
        missing = max(each.least - each.chosen for each in map(room, _with_groups(stack)))
        if missing > 0:
            added.append(edits.copy(stack))
            added[-1].set_amount(missing)
    return added


def join_stacks(node: Node) -> None:
    """Makes one stack of models that have come out alike."""
    first_alike: dict[object, Node] = {}
    for child in list(node.children):
        join_stacks(child)
        contents = frozenset(Counter((each.entry, each.number // child.number) for each in child.walk()).items())
        first = first_alike.setdefault(contents, child)
        if first is not child and child.element.type == "model":
            first.set_amount(first.amount + child.amount)
            child.set_amount(0)
