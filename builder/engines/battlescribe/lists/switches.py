"""The entries that are no units: an army's settings, and the switches that only show or hide offers.

A list leaves the switches out, and reading it sets them as the army needs.
"""

from builder.engines.battlescribe.cards.profiles import BODIES
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules.checking import check, is_offered
from builder.engines.battlescribe.rules.defaults import choose, fill_force
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle, unchosen
from builder.exports.lists.game_words import names_a_switch
from builder.model.lists.parts import Switches


def is_setting(entry: Entry) -> bool:
    """Whether it is a choice for the whole army. Some data calls its units upgrades too, and prices their options."""
    element = entry.element
    if element.type != "upgrade" or any(element.costs.values()):
        return False
    options = [each.element for each in entry.members()]
    is_once_only = any(each.kind == "max" and each.value == 1 for each in element.constraints)
    is_priced = any(cost for each in options for cost in each.costs.values())
    return not any(each.type in BODIES for each in options) and (is_once_only or not is_priced)


def is_switch(entry: Entry) -> bool:
    element = entry.element
    return element.type == "upgrade" and not any(element.costs.values()) and names_a_switch(element.name)


def set_switches(tree: Linked, switches: Switches = "as needed") -> None:
    """Gives each force the switches of a new one. As needed, they are on, with any other that a chosen thing needs."""
    if switches == "as listed":
        return
    offered = [
        (force, entry)
        for force in tree.forces.values()
        for entry in force.catalogue.roots.values()
        if is_switch(entry) and not force.chosen(entry) and is_offered(force, unchosen(force, entry))
    ]
    if not offered:
        return
    for force in dict(offered):
        _add_usual(force, on=switches != "off")
    if switches == "off":
        return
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


def _add_usual(force: Node, on: bool) -> None:
    before = set(force.children)
    fill_force(force)
    for node in force.selections:
        if node in before:
            continue
        if not is_switch(node.entry) or not (on or node.entry.options):
            node.set_amount(0)
        elif not on:  # it only holds the switches, and the force may require it
            for switch in node.selections:
                switch.set_amount(0)


def _hidden(tree: Linked) -> int:
    settle(tree.root)
    return len(check(tree.root).hidden)
