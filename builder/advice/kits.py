"""What a suggestion may add: entries that are legal as they stand, and whose whole price is known."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from builder.model.army import Army, Problem
from builder.model.card import Card
from builder.model.engine import AnyEngine, Offer
from builder.model.errors import SortieError
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.wording import count_of, first_few


class Kit(NamedTuple):
    """A unit with its options."""

    offer: Offer
    entry: BaseEntry
    card: Card
    weight: Decimal
    """In the army's measure."""
    size: str
    """Such as `10 models`, where it is not the unit's usual size."""
    picks: tuple[str, ...]
    """What it has that the plain unit lacks."""

    @property
    def options(self) -> str:
        return " and ".join(filter(None, (self.size, *self.picks)))

    @property
    def name(self) -> str:
        return f"{self.offer.name} with {self.options}" if self.options else self.offer.name


def in_its_faction(engine: AnyEngine, roster: BaseRoster) -> BaseRoster:
    """The roster with the faction that its units give it, or else the first. Only one with allies may have none."""
    known = [faction.id for faction in engine.about.factions]
    if roster.faction in known:
        return roster
    own = engine.about.faction_of(engine.resolve(roster))
    return replace(roster, faction=own or ("" if roster.terms.allies else known[0]))


def offers_for(engine: AnyEngine, roster: BaseRoster) -> list[Offer]:
    return [offer for offer in engine.catalogue(roster).usual_offers if offer.unit and not offer.locked]


def has_options(engine: AnyEngine, roster: BaseRoster) -> bool:
    """Whether equipping would make a difference."""
    return not engine.catalogue(roster).of_forces and any(
        [*engine.loadouts(roster, offer.id, True)] != [*engine.loadouts(roster, offer.id, False)]
        for offer in offers_for(engine, in_its_faction(engine, roster))
    )


def all_kits(
    engine: AnyEngine, roster: BaseRoster, equip: bool, needed: Collection[str], may_stop: Callable[[], None]
) -> tuple[list[Kit], list[str]]:
    """The kits, and notes on the units that have none. A free unit has one only if it is among the `needed` offers."""
    kits: list[Kit] = []
    left_out: dict[str, list[str]] = {}
    empty = engine.resolve(replace(roster, entries=()))
    for offer in offers_for(engine, roster):
        may_stop()
        found = list(kits_of(offer, engine, roster, empty, equip, offer.id in needed))
        found = found or list(islice(kits_of(offer, engine, roster, empty, not equip, offer.id in needed), 1))
        kits += found
        if not found and any(engine.loadouts(roster, offer.id, equip)):
            left_out.setdefault(_why_left_out(engine, roster, offer), []).append(offer.name)
    if not kits:
        raise SortieError(f"no army fits: {'; '.join(left_out) or 'the faction has no units'}")
    return kits, [f"Left out: {first_few(names, 6)} ({why})." for why, names in left_out.items()]


def kits_of(offer: Offer, engine: AnyEngine, roster: BaseRoster, empty: Army, equip: bool, free: bool) -> Iterator[Kit]:
    """The offer's loadouts, each tried alone in the empty army."""
    plain = engine.preview(roster, offer.id)
    for entry in engine.loadouts(roster, offer.id, equip):
        army = engine.resolve(replace(roster, entries=(entry,)))
        card, weight = army.card(entry.tag), army.total - empty.total
        legal = not any(_is_own_error(problem, entry.tag) for problem in army.problems)
        if legal and card.cost_known and (weight > 0 or (free and weight == 0)):
            size = "" if card.size == plain.size else count_of(card.size, army.model_noun)
            picks = (pick.label for pick in card.picks if pick.source != "default" and pick not in plain.picks)
            yield Kit(offer, entry, card, weight, size, tuple(picks))


def _is_own_error(problem: Problem, tag: str) -> bool:
    """Whether the entry is at fault, or cannot be checked, whatever else the army holds."""
    return (problem.severity == "error" or problem.unchecked) and (problem.quota or problem).tag == tag


def _why_left_out(engine: AnyEngine, roster: BaseRoster, offer: Offer) -> str:
    plain = engine.preview(roster, offer.id)
    if unpriced := [pick.name for pick in plain.picks if pick.cost is None]:
        return f"no price for the required {unpriced[0].lower()}, until you type one in on an entry"
    if plain.base_cost is None:
        return "no price"
    alone = engine.resolve(engine.add(replace(roster, entries=()), offer.id))
    if plain.cost > 0 and any(problem.unchecked and problem.tag for problem in alone.problems):
        return "part of it could not be checked"
    return "no cost, so no limit to how many" if plain.cost <= 0 else "no priced option for a required choice"
