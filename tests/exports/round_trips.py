"""Random armies of any engine, and what it takes for a list to have given one back."""

from dataclasses import replace
from decimal import Decimal

from builder.exports.lists.writer import without_switches
from builder.model import edits
from builder.model.controls import Action, Count, Menu, OneOf, Tick
from builder.workflows.sharing.exporting import STYLES
from tests.engines.battlescribe.building import flat

FORMS = [*((kind, style) for kind in ("txt", "md") for style in STYLES), ("csv", "list")]
NAMES = ("Red", "2x Red, the [B1]", 'Al "Bo": (5 pts)', "With", "*é* | <b>", "Force 1: x", "Note: 3")


def random_army(engine, chance, faction=None, units=6, changes=12):
    """Built through the seam, as a player would, and seldom legal."""
    roster = engine.new(faction or chance.choice(engine.about.factions).id)
    for _ in range(units):
        offers = [offer for offer in engine.catalogue(roster).offers if not offer.locked]
        kind = [offer for offer in offers if offer.is_force == (chance.random() < 0.2)] or offers
        roster = engine.add(roster, chance.choice(kind).id) if kind else roster
    for _ in range(changes if roster.entries else 0):
        form = engine.form(roster, chance.choice(roster.entries).tag)
        roster = _changed(engine.settings(roster) if chance.random() < 0.1 else form, chance) or roster
    for tag in [entry.tag for entry in roster.entries]:
        ties = [each for each in flat(engine.form(roster, tag)) if "tie " in each.key and chance.random() < 0.7]
        roster = _changed(ties, chance) or roster
    for entry in roster.entries:
        if chance.random() < 0.3 and engine.resolve(roster).card(entry.tag).on_the_table:
            field = chance.choice(["name", "heading", "notes", "text"])
            roster = edits.change(roster, entry.tag, **{field: chance.choice(NAMES)})
    limit = chance.choice([roster.limit, Decimal(123)])
    return engine.resolve(replace(roster, name=chance.choice(("", *NAMES)), limit=limit))


def _changed(form, chance):
    """The roster after one change that the form allows; None where it has nothing to change."""
    choices = [(control, values) for control in flat(form) if (values := _values(control))]
    if not choices:
        return None
    control, values = chance.choice(choices)
    return control.change(chance.choice(values))


def _values(control):
    if isinstance(control, Count):
        return range(control.least, min(control.most, 12) + 1)
    if isinstance(control, OneOf | Menu):
        return list(control.options)
    return {Action: [None], Tick: [True, False]}.get(type(control))


def substance(army):
    """All that a player sees of an army, but for its switches and the keys of its groups."""
    paths = {"": ()}
    for group in army.groups:
        paths[group.key] = (*paths[group.within], group.title)
    headings = {entry.tag: entry.heading for entry in army.roster.entries}
    shown = without_switches(army).cards
    cards = [(replace(card, group=""), card.ties, paths.get(card.group), headings.get(card.tag)) for card in shown]
    forces = [paths[group.key] for group in army.groups if group.is_force]
    switches = {card.tag for card in army.cards} - {card.tag for card in shown}
    faults = [each for each in army.problems if each.severity == "error" or each.unchecked]
    problems = sorted(each.message for each in faults if each.tag not in switches)
    return army.name, army.banner, army.totals, army.limits, army.notes, forces, problems, cards
