"""Carries a roster over to newer data. What the data has lost keeps the price, profiles and rules of its last card."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import TypeVar

from builder.engines.battlescribe.cards.profiles import without_sorting_marks
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.army import ARMY_TAG
from builder.engines.battlescribe.results.cards import described
from builder.engines.battlescribe.results.words import one_line
from builder.engines.battlescribe.roster import Force, RootEntry, Roster, StoredSelection
from builder.engines.battlescribe.rules.info import catalogue_info
from builder.engines.battlescribe.rules.nodes import Link
from builder.engines.battlescribe.working import Worked
from builder.model.army import Army
from builder.model.card import Card, Profile, Rule
from builder.model.edits import without_loose_ties
from builder.model.values import ZERO, match_key

_Info = Profile | Rule
_Record = TypeVar("_Record", StoredSelection, Force)


def carried_over(worked: Worked, before: Army) -> Roster:
    """The worked-out roster, with what `before` knew of the selections and forces that are now lost."""
    earlier = {entry.tag: entry for entry in before.roster.entries} if isinstance(before.roster, Roster) else {}
    cards: dict[str, list[Card]] = {}
    for card in before.cards:  # the card of a unit inside an entry adds letters to the entry's tag
        cards.setdefault(card.tag if card.tag in earlier else card.tag.rstrip(ascii_lowercase), []).append(card)
    roster = worked.roster
    entries = tuple(
        _carried(worked, entry, earlier[entry.tag], cards[entry.tag])
        if entry.tag in earlier and entry.tag in cards
        else entry
        for entry in roster.entries
    )
    forces = _carried_forces(worked, [card for card in before.cards if card.tag.startswith(ARMY_TAG)])
    if (entries, forces) != (roster.entries, roster.forces):
        roster = replace(roster, entries=entries, forces=forces)
    return without_loose_ties(roster)


def _carried_forces(worked: Worked, cards: Sequence[Card]) -> tuple[Force, ...]:
    """The forces, each lost one with what its card said. The first with no catalogue also gets the army's rules."""
    general = [info for card in cards if card.tag == ARMY_TAG for info in _info_on(card)]
    forces = []
    for force in worked.roster.forces:
        node = worked.forces[force.id]
        if node.link is Link.LOST and not force.profiles and not force.rules:
            own = (card for card in cards if card.tag != ARMY_TAG and card.group == force.id)
            info = [each for card in own for each in _info_on(card)]
            if node.catalogue.id != force.catalogue:
                shown = {one_line(each.name) for other in worked.forces.values() for each in catalogue_info(other)}
                info += [each for each in general if not _is_among(each, shown)]
                general = []
            forces.append(_with_info(force, info))
        else:
            forces.append(force)
    return tuple(forces)


def _is_among(info: _Info, names: set[str]) -> bool:
    """Whether it has one of these names, to which a card may have added its kind in brackets."""
    return info.name in names or info.name.rpartition(" (")[0] in names


def _carried(worked: Worked, entry: RootEntry, earlier: RootEntry, cards: list[Card]) -> RootEntry:
    """The entry with what its cards knew. They were made from `earlier`, whose choices differ after an undo."""
    top = worked.tops[entry.tag]
    lost = [node.record for node in top.walk() if node.link is Link.LOST]
    if not lost:
        return entry
    unchanged = entry.choices == earlier.choices
    found = _last_info(worked, entry.tag, lost, cards, unchanged)
    selections = [_with_info(each, found[each.id]) if each.id in found else each for each in entry.selections]
    if top.link is Link.LOST and unchanged and selections:
        if len(cards) == 1:
            last = entry.last_known or cards[0].as_last_known()
            entry, selections[0] = replace(entry, last_known=last), _priced_as(worked, entry.tag, selections[0], [last])
        elif found:  # which is so only the first time
            selections[0] = _priced_as(worked, entry.tag, selections[0], cards)
    return replace(entry, selections=tuple(selections))


def _last_info(
    worked: Worked, tag: str, lost: Sequence[StoredSelection], cards: Sequence[Card], unchanged: bool
) -> dict[int, list[_Info]]:
    """The profiles and rules of the cards that belonged to lost selections, by the selections' ids.

    A card does not say whose they were, so they go to the selection that they are named after. If the cards are of
    these very choices, whatever else has vanished from them goes to the first lost selection.
    """
    bare = [each for each in lost if not each.profiles and not each.rules]
    parts = list(described(worked, worked.tops[tag]).walk())
    labels = {label for part in parts for profile in part.profiles for label in profile.stats}
    names = labels | {
        name for part in parts for each in part.profiles for name in (each.name, without_sorting_marks(each).name)
    }
    names |= {each.name for part in parts for each in part.rules}
    found: dict[int, list[_Info]] = {}
    for card in cards if bare else ():
        namesakes = [each for each in bare if each.label == card.unit_name]
        heirs = (namesakes or bare)[:1] if unchanged else []
        if card.stats and (namesakes or not labels >= card.stats.keys()):
            for owner in namesakes or heirs:
                found.setdefault(owner.id, []).append(Profile("Unit", card.unit_name, card.stats))
        for info in _info_on(card):
            owners = [each for each in bare if each.label == info.name]
            if not owners and not _is_among(info, names):
                owners = [each for each in bare if match_key(each.label) in match_key(info.name)] or heirs
            for owner in owners:
                found.setdefault(owner.id, []).append(info)
    return found


def _info_on(card: Card) -> list[_Info]:
    """A card's tables and texts in the form that data gives them, in which an ability is a profile."""
    info: list[_Info] = [Profile(row.group, row.name, row.stats) for row in card.profiles]
    for rule in card.rules:
        if rule.kind == "general":
            info.append(Rule(rule.name, rule.markup or rule.text))
        elif rule.kind != "fact":
            info.append(Profile("Abilities", rule.name, {"Description": rule.markup or rule.text}))
    return info


def _with_info(record: _Record, info: Sequence[_Info]) -> _Record:
    profiles = tuple(each for each in info if isinstance(each, Profile))
    return replace(record, profiles=profiles, rules=tuple(each for each in info if isinstance(each, Rule)))


def _priced_as(worked: Worked, tag: str, record: StoredSelection, cards: Sequence[Card]) -> StoredSelection:
    """An entry's top selection, priced so that the entry costs what its cards say. Older files stored stale prices."""
    top = worked.tops[tag]
    totals, costs = top.total_costs(), dict(record.costs)
    for cost_type, name in worked.shown_costs.items():
        if cost_type == worked.game.main_cost:
            said = [card.cost for card in cards]
        else:
            said = [card.other_costs[name] for card in cards if name in card.other_costs]
        if said and (difference := sum(said, ZERO) - as_amount(totals.get(cost_type, 0))):
            costs[cost_type] = as_amount(costs.get(cost_type, ZERO) + difference / top.amount)
    return replace(record, costs=costs)
