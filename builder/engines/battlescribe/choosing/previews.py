"""The cards of what is on offer, each made in a tree that is then thrown away."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.battlescribe.cards.making import rules_card
from builder.engines.battlescribe.cards.selections import Selection
from builder.engines.battlescribe.choosing.forces import possible_forces
from builder.engines.battlescribe.choosing.offers import FORCE, Wanted, roots_on_offer
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.results.army import banner_of
from builder.engines.battlescribe.results.cards import card_of, described, described_force
from builder.engines.battlescribe.results.words import shown_name
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle
from builder.engines.battlescribe.working import Worked
from builder.model.card import Card

Made = dict[Entry, tuple[Selection, Card]]
"""The last card of each entry. Most units of a library are the same in every faction that can take them."""


def offer_card(game: Game, roster: Roster, wanted: Wanted) -> Card:
    scratch = Worked(roster, game)
    if wanted.kind != FORCE:
        node = wanted.add_unit(scratch)
        settle(scratch.root)
        return card_of(scratch, described(scratch, node), node, banner_of(scratch, node))
    force = wanted.forces_in(scratch)[0]
    own = described_force(scratch, force, shown_name(force))
    return rules_card(own.name, [own], [], scratch.measure, banner_of(scratch, force))


def faction_cards(game: Game, new_roster: Roster, made: Made) -> Iterator[Card]:
    """Each root entry, in the first of the faction's forces that offers it, or else in the first that could."""
    scratch = Worked(new_roster, game)
    forces = list(scratch.forces.values())
    for parent in scratch.root.forces:
        forces += [parent.attach(each.entry) for each in possible_forces(parent, parent.catalogue)]
    places: dict[Entry, Node] = {}
    offered: set[Entry] = set()
    for force in forces:
        for node, locked in roots_on_offer(force):
            if locked:
                places.setdefault(node.entry, force)
            elif node.entry not in offered:
                offered.add(node.entry)
                places[node.entry] = force
    for entry, force in places.items():
        node = choose(force, entry)
        settle(scratch.root)
        selection, banner = described(scratch, node), banner_of(scratch, node)
        if entry not in made or made[entry][0] != selection:
            made[entry] = selection, card_of(scratch, selection, node, banner)
        yield replace(made[entry][1], banner=banner)
        node.set_amount(0)
