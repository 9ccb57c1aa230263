"""The names that the player sees for nodes, ids and places."""

from functools import lru_cache

from builder.engines.battlescribe.cards.profiles import without_number
from builder.engines.battlescribe.cards.selections import tidied
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.rules.modifiers import name_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.working import Worked
from builder.model.markup import plain_value
from builder.model.values import LONGEST_NAME
from builder.model.wording import first_few, plural


@lru_cache(maxsize=20_000)
def one_line(written: str) -> str:
    return tidied(written[:LONGEST_NAME])


@lru_cache(maxsize=20_000)
def many_lines(written: str) -> str:
    return tidied(written, lines=True)


def own_message(written: str) -> str:
    """A message that the data words itself, as one plain line."""
    return " ".join(plain_value(many_lines(written[:1000])).split())


def shown_name(node: Node) -> str:
    return one_line(name_of(node)) or "Unnamed"


def name_by_id(node: Node, item_id: str) -> str:
    """The name of what has this id; empty where the data has no such thing."""
    element = node.catalogue.by_id(item_id)
    return one_line(element.name) if element else ""


def force_title(worked: Worked, force: Node) -> str:
    """A force's name, with a number where there are several of its kind."""
    if force.record.name:
        return str(force.record.name)
    name, kind = without_number(shown_name(force)), without_number(force.element.name)
    same = [each for each in worked.forces.values() if without_number(each.element.name) == kind]
    return f"{name} {same.index(force) + 1}" if len(same) > 1 else name


def entry_title(worked: Worked, node: Node) -> str:
    """The tag and name of the entry that holds a node, such as `W1 Warriors`."""
    tag, top = worked.tag_of(node), node.top
    return f"{tag} {worked.entries[tag].name or shown_name(top)}" if tag and top else ""


def is_whole_army(worked: Worked, node: Node) -> bool:
    if node.kind is Kind.GROUP and node.parent:
        return is_whole_army(worked, node.parent)
    return node.kind is Kind.ROSTER or (node.kind is Kind.FORCE and len(worked.forces) == 1)


def place_name(worked: Worked, node: Node) -> str:
    """The name of a place in the army, as the subject of a sentence."""
    if is_whole_army(worked, node):
        return "The army"
    if node.kind is Kind.FORCE and node.amount:
        return force_title(worked, node)
    if node is node.top and node.amount:
        return entry_title(worked, node)
    if node.kind is Kind.GROUP and node.parent:
        return place_name(worked, node.parent)
    if node.top and node.top.amount:
        forms = "{entry}: {name}", "{entry}: each {name}"
        return plural(max(node.amount, 1), *forms, entry=entry_title(worked, node), name=shown_name(node))
    return shown_name(node)


def listed(names: list[str]) -> str:
    return first_few(list(dict.fromkeys(names)), 6)
