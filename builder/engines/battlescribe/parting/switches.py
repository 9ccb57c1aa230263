"""The entries that only show or hide offers. A list leaves them out, and reading it sets them as the army needs."""

from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules.checking import check, is_offered
from builder.engines.battlescribe.rules.defaults import choose, fill_force
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle, unchosen
from builder.exports.lists.game_words import names_a_switch


def is_switch(entry: Entry) -> bool:
    element = entry.element
    return element.type == "upgrade" and not any(element.costs.values()) and names_a_switch(element.name)


def set_switches(tree: Linked) -> None:
    """Gives each force the switches of a new one, and turns on any other that brings a chosen thing to light."""
    offered = [
        (force, entry)
        for force in tree.forces.values()
        for entry in force.catalogue.roots.values()
        if is_switch(entry) and not force.chosen(entry) and is_offered(force, unchosen(force, entry))
    ]
    if not offered:
        return
    for force in dict(offered):
        _add_usual(force)
    hidden = _hidden(tree)
    for parent, entry in offered:
        if not hidden:
            return
        options = [(top, member) for top in parent.chosen(entry) for member in entry.members()] or [(parent, entry)]
        for holder, option in options:
            if hidden and not holder.chosen(option):
                tried = choose(holder, option)
                if (left := _hidden(tree)) < hidden:
                    hidden = left
                else:
                    tried.set_amount(0)


def _add_usual(force: Node) -> None:
    before = set(force.children)
    fill_force(force)
    for node in force.selections:
        if node not in before and not is_switch(node.entry):
            node.set_amount(0)


def _hidden(tree: Linked) -> int:
    settle(tree.root)
    return len(check(tree.root).hidden)
