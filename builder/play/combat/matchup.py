"""Sets every kind of unit in one army against every kind in another."""

from collections.abc import Collection, Hashable, Iterable
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.play.combat.mechanic import Mechanic, strength
from builder.play.combat.mechanics import check_same_game, mechanic_of
from builder.play.combat.readings import flag
from builder.play.dice import NEVER, mean, percent, short_number

MOST_KINDS = 40
_MOST_MODELS = 600
"""On one side of the grid. A cell's work grows with the sizes of both its units."""
BANDS = (Fraction(1, 10), Fraction(1, 4), Fraction(1, 2), Fraction(3, 4))
"""The shares of a target at which a cell takes the next colour."""
BAND_NAMES = ("under 10%", "10–25%", "25–50%", "50–75%", "75% or more")
BAND_INK = (0.06, 0.22, 0.45, 0.78, 1.0)
"""How much of the attacker's colour each band takes. One hue stays readable in grey and to colour-blind eyes."""


class Kind(NamedTuple):
    """Entries that fight alike."""

    card: Card
    tags: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.card.name if len(self.tags) == 1 else self.card.unit_name

    @property
    def tags_text(self) -> str:
        return " ".join(self.tags if len(self.tags) <= 3 else (*self.tags[:2], f"+{len(self.tags) - 2}"))


class Cell(NamedTuple):
    loss: Fraction = NEVER
    share: Fraction = NEVER
    """The expected loss, as a part of the whole target."""
    kill: Fraction = NEVER
    unknown: str = ""
    """Why there are no figures."""

    @property
    def band(self) -> int:
        return sum(self.share >= edge for edge in BANDS)

    @property
    def headline(self) -> str:
        return "?" if self.unknown else short_number(self.loss, 1)

    @property
    def detail(self) -> str:
        return f"{percent(self.kill, 0)} kill" if self.kill else ""


class Matchup(NamedTuple):
    army: Army
    """The attackers'."""
    title: str
    caption: str
    attackers: list[Kind]
    targets: list[Kind]
    cells: list[list[Cell]]
    """A row for each attacker."""


def kinds(cards: Iterable[Card]) -> list[Kind]:
    alike: dict[Hashable, list[Card]] = {}
    for card in cards:
        alike.setdefault(_fighting_traits(card), []).append(card)
    return [Kind(same[0], tuple(card.tag for card in same)) for same in alike.values()]


def _fighting_traits(card: Card) -> Hashable:
    """What two cards must share to fight alike. Within one game, a name settles the effects of gear."""
    profiles = tuple((profile.name, profile.count, *profile.stats.items()) for profile in card.profiles)
    return card.unit_name, card.size, tuple(card.stats.items()), profiles, tuple(rule.name for rule in card.rules)


def army_situations(mechanic: Mechanic) -> list[str]:
    """The situations that can hold for whole units, and not for one figure or for a morale test."""
    return [
        name
        for name, effects in mechanic.procedure.situations.items()
        if not ("morale" in effects or flag(effects, "leader") or flag(effects, "target_leader"))
    ]


def matchup(ours: Army, theirs: Army, situations: Collection[str] = ()) -> Matchup:
    mechanic = mechanic_of(ours.procedure)
    if not mechanic.has_odds:
        raise SortieError(mechanic.why_no_odds)
    check_same_game(ours, theirs)
    for army in (ours, theirs):
        if not army.cards:
            raise SortieError(f"{army.title} has no {plural_of(army.entry_noun)} yet")
    all_attackers, all_targets = kinds(ours.cards), kinds(theirs.cards)
    attackers, targets = _shown(all_attackers), _shown(all_targets)
    labels = (kind.card.track.label for kind in targets if kind.card.track)
    track = next(labels, plural_of(ours.model_noun).capitalize())
    caption = f"{track} that one {ours.entry_noun} can expect to take off the target in a turn, and its chance to kill."
    if situations:
        caption += f" With: {', '.join(situations)}."
    if len(attackers) < len(all_attackers) or len(targets) < len(all_targets):
        caption += " Only the first kinds of so large an army are shown."
    cells = [[_cell(mechanic, row.card, column.card, situations) for column in targets] for row in attackers]
    return Matchup(ours, f"{ours.title} attacking {theirs.title}", caption, attackers, targets, cells)


def _shown(all_kinds: list[Kind]) -> list[Kind]:
    before = accumulate((kind.card.size for kind in all_kinds), initial=0)
    return [kind for kind, models in zip(all_kinds[:MOST_KINDS], before, strict=False) if models < _MOST_MODELS]


def _cell(mechanic: Mechanic, attacker: Card, target: Card, situations: Collection[str]) -> Cell:
    try:
        losses = mechanic.turn_losses(attacker, target, situations)
    except SortieError as error:
        return Cell(unknown=str(error))
    loss = mean(losses)
    return Cell(loss, loss / strength(target), losses.get(strength(target), NEVER))
