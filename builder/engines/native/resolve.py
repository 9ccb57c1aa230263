"""Roster + Game = Army."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from builder.engines.native import edits
from builder.engines.native.army_rules.quotas import groups_of
from builder.engines.native.cards.making import banner_of, work_out
from builder.engines.native.cards.prices import weight_of
from builder.engines.native.game import Game, Measure
from builder.engines.native.problems import army_problems, entry_problems
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army, ReferenceTopic
from builder.model.card import WEAPONS, Card, Profile
from builder.model.values import ZERO


def resolve(roster: Roster, game: Game, earlier: Army | None = None) -> Army:
    """Works the whole army out. Cards of unchanged entries are taken from `earlier`, an army of the same Game."""
    terms = replace(roster, faction=main_faction(roster, game))
    reusable = _reusable_cards(earlier, terms, game)
    cards = tuple(_reused(entry, reusable) or work_out(entry, terms, game) for entry in roster.entries)
    measure = game.measure_name(roster.measure)
    factions = dict.fromkeys(card.banner.name for card in cards if card.banner.name)
    army = Army(
        name=roster.name,
        game_name=game.name,
        game_id=game.id,
        banner=banner_of(game.factions.get(terms.faction)),
        cards=cards,
        groups=groups_of(cards, terms.faction, game),
        measure=measure,
        totals={measure: _total(cards, roster.measure)},
        limits={} if roster.limit is None else {measure: roster.limit},
        faction_totals={
            name: _total((card for card in cards if card.banner.name == name), roster.measure)
            for name in factions
            if len(factions) > 1
        },
        priced=roster.measure == "points",
        unofficial_points=game.unofficial_points,
        entry_noun=game.entry_noun,
        model_noun=game.model_noun,
        listed_stats=tuple(spec.label for spec in game.stats if spec.listed and spec.shows != "cost"),
        stat_samples=game.stat_samples,
        card_template=game.cards,
        counter_template=game.counters,
        procedure=game.procedure,
        reference=_reference(game),
        credits=game.credits,
        roster=roster,
    )
    problems = list(army_problems(army, roster, terms.faction, game))
    for entry, card in zip(roster.entries, cards, strict=True):
        problems += entry_problems(entry, card, game, army.priced)
    return replace(army, problems=tuple(sorted(problems, key=lambda problem: problem.severity != "error")))


def main_faction(roster: Roster, game: Game) -> str:
    """The roster's faction, or failing that its first unit's."""
    if roster.faction in game.factions:
        return roster.faction
    candidates = (entry.unit.partition("/")[0] for entry in roster.entries)
    return next((faction for faction in candidates if faction in game.factions), "")


def one_of_each(game: Game, faction: str = "") -> Army:
    """A catalogue: every unit of a faction, or of the whole game, once."""
    units = [unit for unit in game.units.values() if not unit.write_in and faction in ("", unit.faction_id)]
    entries = tuple(Entry(str(number), unit.id) for number, unit in enumerate(units, 1))
    name = game.factions[faction].name if faction else game.name
    army = resolve(replace(edits.new_roster(game, faction), name=name, limit=None, allies=True, entries=entries), game)
    return army.as_catalogue(name, (replace(card, tag="") for card in army.cards))


def _total(cards: Iterable[Card], measure: Measure) -> Decimal:
    return sum((weight_of(measure, card.cost, card.size) for card in cards), ZERO)


def _reusable_cards(earlier: Army | None, terms: Roster, game: Game) -> dict[str, tuple[Entry, Card]]:
    """The earlier army's entries with their cards, by tag."""
    if earlier is None or not isinstance(before := earlier.roster, Roster):
        return {}
    if (main_faction(before, game), before.cost_per_entry) != (terms.faction, terms.cost_per_entry):
        return {}
    return {entry.tag: (entry, card) for entry, card in zip(before.entries, earlier.cards, strict=True)}


def _reused(entry: Entry, reusable: dict[str, tuple[Entry, Card]]) -> Card | None:
    before, card = reusable.get(entry.tag, (None, None))
    return card if before is entry or before == entry else None


def _reference(game: Game) -> tuple[ReferenceTopic, ...]:
    return tuple(
        ReferenceTopic(
            topic.title,
            topic.lines,
            tuple(Profile(WEAPONS, game.weapons[each].name, game.weapons[each].stats) for each in topic.weapons),
        )
        for topic in game.reference
    )
