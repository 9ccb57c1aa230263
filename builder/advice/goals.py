"""What makes one army better than another: a score for each copy of each kit, and a line that explains it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from math import ceil, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from builder.advice.kits import Kit
from builder.model.army import Army
from builder.model.card import Card
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.model.values import whole_number
from builder.model.wording import first_few, plural, plural_of
from builder.play.combat.matchup import Kind, kinds
from builder.play.combat.mechanic import Mechanic, strength
from builder.play.combat.mechanics import check_same_game, mechanic_of
from builder.play.dice import mean, short_number

MOST_YARDSTICKS = 20
LONGEST_LIFE = 100
"""In attacks, for a unit that nothing can hurt."""
_GRAIN = 10**6
"""Scores are whole numbers, so that equal armies compare equal whatever the order of adding."""

Addition = Sequence[tuple[Kit, int]]


class Goal(Enum):
    BALANCE = "Balance"
    FIREPOWER = "Firepower"
    TOUGHNESS = "Toughness"
    NUMBERS = "Numbers"
    VARIETY = "Variety"
    AGAINST = "Against an army"

    @property
    def label(self) -> str:
        return self.value


class StatGoal(NamedTuple):
    """As much as possible of one of the game's stats."""

    label: str


class Scoring(NamedTuple):
    gains: Callable[[Kit, int], list[int]]
    """The gain of each of so many copies."""
    why: Callable[[Addition], str]


def goals_of(engine: AnyEngine, roster: BaseRoster) -> list[Goal | StatGoal]:
    """The goals that the game's data can judge. With no mechanic, each stat that is a number can be one."""
    catalogue = engine.catalogue(roster)
    if catalogue.of_forces:
        return [Goal.BALANCE, Goal.NUMBERS, Goal.VARIETY]
    mechanic = mechanic_of(engine.resolve(roster).procedure)
    if mechanic.has_odds:
        return [goal for goal in Goal if goal is not Goal.BALANCE]
    if mechanic.counts_attacks:
        return [Goal.FIREPOWER, Goal.TOUGHNESS, Goal.NUMBERS, Goal.VARIETY]
    general = [Goal.VARIETY, Goal.NUMBERS]
    if _track_of(_plain_cards(engine, roster)):
        general.append(Goal.TOUGHNESS)
    labels = catalogue.stat_names or dict.fromkeys(label for offer in catalogue.offers for label in offer.stats)
    taken = {*catalogue.echoed_stats, *(goal.label for goal in general)}
    numbers = (label for label in labels if any(_stat(offer.stats, label) for offer in catalogue.offers))
    return [*general, *(StatGoal(label) for label in numbers if label not in taken)]


def scoring_of(goal: Goal | StatGoal | None, engine: AnyEngine, roster: BaseRoster, opponent: Army | None) -> Scoring:
    """How the goal ranks additions to the roster. No goal stands for the game's first."""
    army, goals = engine.resolve(roster), goals_of(engine, roster)
    goal, mechanic = goal or goals[0], mechanic_of(army.procedure)
    if goal not in goals:
        raise SortieError(f"armies cannot be ranked by '{goal.label.lower()}'. {mechanic.why_no_odds}")
    if isinstance(goal, StatGoal):
        label = goal.label
        return _summed(lambda card: _stat(card.stats, label) * card.size, f"Adds {{}} {label} over all its models")
    if goal is Goal.BALANCE:
        return Scoring(lambda _, copies: [0] * copies, _by_section)
    if goal is Goal.VARIETY:
        return _variety(army)
    if goal is Goal.NUMBERS:
        return _summed(lambda card: card.size, f"Adds {{}} {plural_of(army.model_noun)}")
    if goal is Goal.AGAINST:
        return _against(mechanic, army, opponent)
    if mechanic.has_odds:
        return _by_odds(goal, mechanic, army, list(_plain_cards(engine, roster)))
    if mechanic.counts_attacks:
        return _by_counts(goal, mechanic, army)
    return _summed(strength, f"Adds {{}} {_track_of(_plain_cards(engine, roster))}")


def random_scoring(seed: int) -> Scoring:
    """Scores each copy by a random part of its price, so that cheap and dear units are as likely.

    Later copies are worth less, or a large army would be all of one kind.
    """

    def gains(kit: Kit, copies: int) -> list[int]:
        chance = Random(f"{seed} {kit.offer.id} {kit.name}")
        liking = float(kit.weight) * _GRAIN * (1 + chance.random())
        return [round(liking * (1 - earlier / copies + chance.random())) for earlier in range(copies)]

    return Scoring(gains, lambda _: f"A random army from seed {seed}.")


def _by_section(addition: Addition) -> str:
    sections = Counter[str]()
    for kit, copies in addition:
        sections[kit.card.section or kit.offer.section] += copies
    return f"Adds {first_few([f'{copies} × {section}' for section, copies in sections.most_common()], 3)}."


def _summed(value_of: Callable[[Card], float], wording: str) -> Scoring:
    values: dict[int, float] = {}

    def value(kit: Kit) -> float:
        if id(kit) not in values:
            values[id(kit)] = value_of(kit.card)
        return values[id(kit)]

    def why(addition: Addition) -> str:
        whole = sum(value(kit) * copies for kit, copies in addition)
        line = wording.replace("{}", short_number(whole, 1) if whole >= 0 else f"{whole:g}", 1)
        kit, copies = max(addition, key=lambda each: value(each[0]) * each[1])
        if len(addition) == 1 or not 0 < value(kit) * copies <= whole:
            return f"{line}."
        return f"{line}; {value(kit) * copies / whole:.0%} from {kit.name}."

    return Scoring(lambda kit, copies: [round(value(kit) * _GRAIN)] * copies, why)


def _variety(army: Army) -> Scoring:
    """Scores a kind that is new to the army above all else, and after that an even spread."""
    held = Counter(card.unit_id for card in army.cards)

    def gains(kit: Kit, copies: int) -> list[int]:
        if kit.size:
            return [-1 - earlier for earlier in range(copies)]  # a larger squad is no new kind
        before = 0 if kit.picks else held[kit.offer.unit]
        return [-earlier if earlier else _GRAIN**2 for earlier in range(before, before + copies)]

    def why(addition: Addition) -> str:
        units = {kit.offer.unit for kit, _ in addition}
        new, loadouts = len(units - held.keys()), len({(kit.offer.unit, kit.picks) for kit, _ in addition})
        most = max(copies for _, copies in addition)
        spread = "one of each" if most == 1 else f"at most {most} of any one"
        if loadouts > len(units):
            spread += f" of {loadouts} loadouts"
        if not new:
            return f"Adds no new kind of {army.entry_noun}, with {spread}."
        forms = "Adds {n} new kind of {noun}, with {spread}.", "Adds {n} new kinds of {noun}, with {spread}."
        return plural(new, *forms, noun=army.entry_noun, spread=spread)

    return Scoring(gains, why)


def _by_odds(goal: Goal, mechanic: Mechanic, army: Army, units: Sequence[Card]) -> Scoring:
    rivals = _yardsticks(units)
    average = f"the game's average {army.entry_noun}"
    if goal is Goal.TOUGHNESS:
        return _summed(lambda card: _life(mechanic, card, rivals), f"Soaks up {{}} turns of attacks from {average}")
    track = _track_of(units) or plural_of(army.model_noun)
    wording = f"Takes {{}} {track if track.isupper() else track.lower()} a turn off {average}"
    return _summed(lambda card: _dealt(mechanic, card, rivals), wording)


def _against(mechanic: Mechanic, army: Army, opponent: Army | None) -> Scoring:
    """Scores the geometric mean of damage and life, as twice as much of either is worth the same."""
    if opponent is None or not opponent.cards:
        raise SortieError("choose an opposing army that has something in it")
    check_same_game(army, opponent)
    enemies = _yardsticks(opponent.cards)
    dealt = _summed(lambda card: _dealt(mechanic, card, enemies), "")
    life = _summed(lambda card: _life(mechanic, card, enemies), "")

    def gains(kit: Kit, copies: int) -> list[int]:
        return [round(sqrt(dealt.gains(kit, 1)[0] * life.gains(kit, 1)[0]))] * copies

    def why(addition: Addition) -> str:
        damage, turns = (sum(sum(part.gains(*each)) for each in addition) / _GRAIN for part in (dealt, life))
        share = damage / sum(map(strength, opponent.cards))
        lasts = short_number(turns / len(opponent.cards), 1)
        return f"Destroys {share:.0%} of {opponent.title} a turn, and lasts {lasts} turns under all their attacks."

    return Scoring(gains, why)


def _by_counts(goal: Goal, mechanic: Mechanic, army: Army) -> Scoring:
    procedure = army.procedure
    if goal is Goal.FIREPOWER:
        return _summed(
            lambda card: sum(attack.number for attack in mechanic.attacks_left(card, card.size)),
            "Adds {} attacks a turn",
        )
    labels = [procedure.stats[role] for role in ("armor", "toughness") if role in procedure.stats]
    if not labels:
        return _summed(strength, f"Adds {{}} {plural_of(army.model_noun)}")
    wording = f"Adds {{}} {' + '.join(labels)} over all its {plural_of(army.model_noun)}"
    return _summed(lambda card: card.size * sum(_stat(card.stats, label) for label in labels), wording)


def _dealt(mechanic: Mechanic, card: Card, targets: list[Kind]) -> float:
    loss = _mean_loss(mechanic, [(card, target.card, len(target.tags)) for target in targets])
    return loss * mechanic.targets_each_turn(card) if loss else 0


def _life(mechanic: Mechanic, card: Card, attackers: list[Kind]) -> float:
    loss = _mean_loss(mechanic, [(attacker.card, card, len(attacker.tags)) for attacker in attackers])
    return 0 if loss is None else strength(card) / max(loss, strength(card) / LONGEST_LIFE)


def _mean_loss(mechanic: Mechanic, pairings: list[tuple[Card, Card, int]]) -> float | None:
    """The mean loss in those pairings whose odds are known, each counted so many times; None if there is none."""
    losses, weights = [], []
    for attacker, target, weight in pairings:
        with suppress(SortieError):
            losses.append(float(mean(mechanic.turn_losses(attacker, target))))
            weights.append(weight)
    return sum(map(mul, losses, weights)) / sum(weights) if losses else None


def _yardsticks(cards: Iterable[Card]) -> list[Kind]:
    """Every kind, or an even sample where there are too many to try each."""
    every = kinds(cards)
    return every[:: ceil(len(every) / MOST_YARDSTICKS)]


def _plain_cards(engine: AnyEngine, roster: BaseRoster) -> Iterator[Card]:
    """The game's units, but for those that have neither a faction nor a price until the player writes them in."""
    offers = engine.catalogue(roster).offers
    return (engine.preview(roster, each.id) for each in offers if each.unit and (each.source or each.cost is not None))


def _track_of(cards: Iterable[Card]) -> str:
    return next((card.track.label for card in cards if card.track), "")


def _stat(stats: dict[str, str], label: str) -> int:
    return whole_number(stats.get(label, "")) or 0
