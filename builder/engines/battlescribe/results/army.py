"""Makes the Army of a worked-out roster."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from builder.engines.battlescribe.cards.making import ARMY_CARD, rules_card, unit_card, whole_units
from builder.engines.battlescribe.cards.selections import Selection, summed
from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.cards import add_info, card_of, described, described_force
from builder.engines.battlescribe.results.problems import problems
from builder.engines.battlescribe.results.ties import tie_facts
from builder.engines.battlescribe.results.words import force_title, name_by_id, one_line, shown_name
from builder.engines.battlescribe.roster import RootEntry
from builder.engines.battlescribe.rules.info import Info, catalogue_info, category_info
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Worked
from builder.model.army import Army, CardGroup
from builder.model.card import Banner, Card
from builder.model.values import ZERO

ARMY_TAG = "AR"
"""The tag of the army's own card; no entry's has two letters. A force's own card adds a number."""

_MOST_LISTED_STATS = 6
_LONGEST_LISTED_VALUE = 5


class _Made(NamedTuple):
    basis: object
    """All that the cards were made from."""
    cards: list[Card]


class Resolver:
    """Remembers each entry's card, since an edit changes few of them."""

    def __init__(self) -> None:
        self._made: dict[str, _Made] = {}
        self._listed_stats = cache(listed_stats)

    def army(self, worked: Worked) -> Army:
        forces = [node for node in worked.root.walk() if node.kind is Kind.FORCE]
        banner = banner_of(worked, forces[0] if forces else worked.root)
        cards, bands = self._entry_cards(worked)
        cards += _rules_cards(worked, forces, banner)
        factions = summed([{card.banner.name: card.cost} for card in cards if card.cost])
        return replace(
            without_cards(worked),
            banner=banner,
            cards=tuple(cards),
            groups=(*(group for force in forces for group in _groups(worked, force, banner)), *bands),
            faction_totals=factions if len(factions) > 1 else {},
            listed_stats=self._listed_stats(forces[0].catalogue) if forces else (),
            sized_to_fit=True,
        )

    def _entry_cards(self, worked: Worked) -> tuple[list[Card], list[CardGroup]]:
        """The entries' cards, and a heading for each entry with whole units inside it, whose cards come last."""
        self._made = {entry.tag: self._made_of(worked, entry) for entry in worked.roster.entries}
        facts = tie_facts(worked)
        cards: list[Card] = []
        followers: list[Card] = []
        bands: list[CardGroup] = []
        for tag, made in self._made.items():
            card, *inside = made.cards
            if inside:
                band = CardGroup(f"{card.group}/{tag}", card.name, card.group)
                bands.append(band)
                card = replace(card, group=band.key)
                followers += [replace(each, group=band.key) for each in inside]
            if tied := facts.get(tag):
                ties = tuple(f"{each.name} {each.text}" for each in tied)
                card = replace(card, rules=(*card.rules, *tied), ties=ties)
            cards.append(card)
        return cards + followers, bands

    def _made_of(self, worked: Worked, entry: RootEntry) -> _Made:
        """The entry's own card, and one for each whole unit inside it, as in a hero's warband."""
        top = worked.tops[entry.tag]
        selection, banner = described(worked, top), banner_of(worked, top)
        group = f"{entry.force}/{top.primary}" if top.primary else entry.force
        players_own = entry.name, entry.text, entry.notes, entry.photo
        basis = (selection, banner, group, worked.measure, top.link, players_own, entry.unit)
        if (earlier := self._made.get(entry.tag)) and earlier.basis == basis:
            return earlier
        own, *inside = whole_units(selection)
        lost = top.link is Link.LOST
        card = entry.last_known if lost and entry.last_known else card_of(worked, own, top, banner)
        card = replace(card, tag=entry.tag, group=group, gone=lost)
        cards = [entry.onto(card)]
        unit_ids = {shown_name(node): node.element.id for node in top.walk()} if inside else {}
        for place, unit in enumerate(inside):
            part = unit_card(unit, worked.measure, banner, worked.game.looks)
            cards.append(replace(part, tag=f"{entry.tag}{_letters(place)}", unit_id=unit_ids[unit.name]))
        return _Made(basis, cards)


def without_cards(worked: Worked) -> Army:
    """The army's totals, limits and problems."""
    names = worked.shown_costs
    limits = worked.root.shared.limits
    totals = {names[each]: as_amount(total) for each, total in worked.totals.items() if each in names and total}
    hidden = {each: total for each, total in worked.totals.items() if each not in names and each in worked.cost_types}
    limited = {names[each]: as_amount(limit) for each, limit in limits.items() if each in names and limit >= 0}
    return Army(
        name=worked.roster.name,
        game_name=worked.game.name,
        game_id=worked.game.id,
        measure=worked.measure,
        totals=dict.fromkeys((worked.measure, *limited), ZERO) | totals,
        hidden_totals={worked.cost_name(each): as_amount(total) for each, total in hidden.items() if total},
        limits=limited,
        problems=problems(worked),
        roster=worked.roster,
    )


def _letters(place: int) -> str:
    """The letters for a place: a to z, and then aa."""
    rounds, letter = divmod(place, len(ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_lowercase[letter]


def banner_of(worked: Worked, node: Node) -> Banner:
    force, game = node.force, worked.game
    if force is None:
        return game.looks.banner(game.infos.get(worked.roster.faction, game.index.system).name)
    return game.looks.banner(force.record.faction if force.link is Link.LOST else force.catalogue.name)


def _rules_cards(worked: Worked, forces: list[Node], banner: Banner) -> Iterator[Card]:
    """A card for each force that has a price or rules of its own, and one for the rules of the whole army."""
    general, seen = Selection(ARMY_CARD), set()
    for number, force in enumerate(forces, 1):
        own = described_force(worked, force, force_title(worked, force))
        if own.costs.get(worked.measure) or own.profiles or own.rules:
            card = rules_card(own.name, [own], [], worked.measure, banner_of(worked, force))
            yield replace(card, tag=f"{ARMY_TAG}{number}", group=force.record.id)
        if force.catalogue not in seen:
            seen.add(force.catalogue)
            add_info(general, catalogue_info(force))
            add_info(general, [info for slot in force.entry.slots for info in _slot_info(force, slot)])
    if general.profiles or general.rules:
        card = rules_card(ARMY_CARD, [general], [], worked.measure, banner)
        yield replace(card, tag=ARMY_TAG, group=forces[0].record.id)


def _slot_info(force: Node, category: str) -> list[Info]:
    """The profiles and rules of a force's category, unless a unit has them on its own card."""
    return [] if category in force.shared.present else category_info(force, category)


def _groups(worked: Worked, force: Node, banner: Banner) -> Iterator[CardGroup]:
    key, own = force.record.id, banner_of(worked, force)
    within = force.parent.record.id if force.parent and force.parent.record else ""
    yield CardGroup(key, force_title(worked, force), within, own.short_name if own.name != banner.name else "", True)
    filled = {node.primary: node for node in force.selections}
    for category, entry in force.entry.slots.items():
        if category in filled:
            yield CardGroup(f"{key}/{category}", shown_name(force.probe(entry)), key)
    for category, node in filled.items():
        if category and category not in force.entry.slots:
            yield CardGroup(f"{key}/{category}", name_by_id(node, category) or "Other", key)


def listed_stats(catalogue: FactionData) -> tuple[str, ...]:
    """The first short stats of the kind of profile that units most often have under their own name."""
    lines = Counter[tuple[str, ...]]()
    for entry in list(catalogue.roots.values())[:80]:
        for _, part in entry.element.info:
            if part.kind is Kind.PROFILE and part.name[:4] == entry.element.name[:4]:
                short = [
                    one_line(each.name) for each in part.characteristics if len(each.value) <= _LONGEST_LISTED_VALUE
                ]
                if len(short) > 2:
                    lines[tuple(short[:_MOST_LISTED_STATS])] += 1
    return max(lines, key=lambda labels: lines[labels], default=())
