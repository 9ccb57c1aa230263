"""Shares out the gear of a list's crews among a unit's kinds of model."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from operator import itemgetter
from typing import NamedTuple

from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.lists.mustering.fitting import HIDDEN, LISTED, Fitter, Gear, Pick, Way
from builder.engines.battlescribe.lists.mustering.shapes import Limit, Shape
from builder.model.names import bare_name, name_key, name_words

NAMES_A_MODEL = 0.9
"""The likeness above which a name is taken for a model's."""

_SAME_NAME = 1.5 * LISTED
_OVER_A_LIMIT = -2.5 * LISTED
_UNASKED = -0.6 * LISTED
_MOST_LAYOUTS = 48
_CARRYING = re.compile(r"(?i) (?:with |w/)")
_HOW_MANY = re.compile(r"^[\d –-]+")


class Listed(NamedTuple):
    """A crew, with its gear by key."""

    name: str
    models: int
    gear: Gear


class Slot(NamedTuple):
    """A kind of model, and what it stands in."""

    holder: Shape
    model: Shape


class Manned(NamedTuple):
    score: float
    holders: tuple[Shape, ...]
    models: list[tuple[Slot, Pick]]
    left: Gear


def manned(top: Shape, crews: Sequence[Listed], usual: Mapping[Entry, int], named: Sequence[Shape]) -> Manned:
    """The unit's models. `usual` counts those of a new unit, and `named` are choices of models in the list."""
    best = _manned(top, crews, usual, named)
    if best.left and len(crews) > 1:  # an earlier crew may have taken the only place that suits a later one
        return min(best, _manned(top, crews[::-1], usual, named), key=lambda each: each.left.total())
    return best


def _manned(top: Shape, crews: Sequence[Listed], usual: Mapping[Entry, int], named: Sequence[Shape]) -> Manned:
    fitter = Fitter()
    kinds = [each for each in top.walk() if each.is_model]

    def latitude(crew: Listed) -> tuple[bool, int, int]:
        """A crew that can only be one kind of model gets it first."""
        alike = sum(likeness(crew.name, each) > NAMES_A_MODEL for each in kinds)
        return not crew.name, crew.models, alike or len(kinds)

    ordered = sorted(crews, key=latitude)
    tried = []
    for holders in islice(_layouts(top), _MOST_LAYOUTS):
        slots = [Slot(each, member) for each in (top, *holders) for member in each.members if member.is_model]
        so_far = Manned(LISTED * sum(each in named for each in holders), holders, [], Counter())
        if slots:
            for crew in ordered:
                so_far = _with_crew(so_far, crew, _Manning(slots, fitter, usual))
        taken = Counter(slot for slot, _ in so_far.models)
        missing = sum(max(slot.model.limit.least - taken[slot], 0) for slot in slots if not slot.model.hidden)
        is_usual = sum(each.entry in usual for each in holders)
        extras = (each for each in holders if each not in named and each.entry not in usual and _is_optional(each))
        unasked = sum(max(member.limit.least, 1) for each in extras for member in each.members if member.is_model)
        worth = _UNASKED * unasked - LISTED * missing + is_usual / 10 - len(holders) / 100
        tried.append(so_far._replace(score=so_far.score + worth))
    return max(tried, key=lambda each: (bool(each.models), each.score))


def _is_optional(shape: Shape) -> bool:
    return not any(limit.least for limit in (shape.limit, *shape.groups))


def likeness(name: str, model: Shape) -> float:
    """From 0 to 1. Lists often leave out what the data adds to a model's name, as in `Scout w/ flamer`."""
    if name_key(name) in model.keys:
        return 1
    whole = bare_name(model.name)
    starts = [*(whole[: each.start()] for each in _CARRYING.finditer(whole)), whole]
    stat_lines = (each for each in model.profiles if set(name_words(each)) & set(name_words(starts[0])))
    groups = (_HOW_MANY.sub("", group.entry.element.name) for group in model.groups[-1:])
    if name_key(name) in map(name_key, starts):
        return 0.99
    if name_key(name) in map(name_key, (*stat_lines, *groups)):
        return 0.91
    ours, theirs = set(name_words(name)), set(name_words(model.name if _CARRYING.search(name) else starts[0]))
    if ours < theirs and (len(ours) > 1 or name_words(name) == name_words(starts[0])[-1:]):
        return 0.905
    return 0.5 * len(ours & theirs) / max(len(ours | theirs), 1)


def _layouts(shape: Shape) -> Iterator[tuple[Shape, ...]]:
    """Each set of the choices of models that could be made together."""
    rivals: dict[Limit, list[Shape]] = {}
    for member in shape.members:
        if member.holds_models:
            is_one_of = member.groups and member.groups[-1].most == 1
            rivals.setdefault(member.groups[-1] if is_one_of else member.limit, []).append(member)
    choices = []
    for limit, members in rivals.items():
        ways = [(each, *inner) for each in members for inner in islice(_layouts(each), _MOST_LAYOUTS)]
        has_models_too = any(each.is_model and limit in each.groups for each in shape.members)
        choices.append(ways if limit.least and not has_models_too else [(), *ways])
    return (sum(each, ()) for each in product(*choices))


class _Manning(NamedTuple):
    slots: list[Slot]
    fitter: Fitter
    usual: Mapping[Entry, int]


_Shares = Callable[[Gear, int], list[Gear]]
"""What the next model might take, of the gear that is left for so many."""


def _a_fair_share(gear: Gear, models: int) -> list[Gear]:
    return [Counter({key: -(-count // models) for key, count in gear.items()})]


def _one_rarity(gear: Gear, models: int) -> list[Gear]:
    common = _what_each_has(gear, models)
    return [common + Counter([key]) for key, count in gear.items() if count % models] or [common]


def _all_that_fits(gear: Gear, models: int) -> list[Gear]:
    return [gear]


def _what_each_has(gear: Gear, models: int) -> Gear:
    return +Counter({key: count // models for key, count in gear.items()})


def _with_crew(before: Manned, crew: Listed, manning: _Manning) -> Manned:
    """Gear that is listed for no model by name is spread out, as such options mostly exclude each other."""
    tried = []
    careful = (_a_fair_share, _one_rarity) if crew.name else (_one_rarity, _a_fair_share)
    for shares in (*careful, _all_that_fits):
        score, models, gear = before.score, list(before.models), crew.gear
        for remaining in range(crew.models, 0, -1):
            candidates = _next_models(crew.name, gear, remaining, shares, models, manning)
            worth, slot, way = max(candidates, key=itemgetter(0))
            score, gear = score + worth, way.left
            models.append((slot, Pick(slot.model, way.picks)))
        tried.append(Manned(score, before.holders, models, before.left + gear))
        if not gear:
            break
    return min(tried, key=lambda each: each.left.total())


def _next_models(
    name: str, gear: Gear, remaining: int, shares: _Shares, models: list[tuple[Slot, Pick]], manning: _Manning
) -> Iterator[tuple[float, Slot, Way]]:
    """What the next model could be, each with its worth. Rare gear goes first, while there is most room for it."""
    owed = _what_each_has(gear, remaining)
    taken = Counter((slot.holder, limit) for slot, _ in models for limit in (slot.model.limit, *slot.model.groups))
    for slot in manning.slots:
        model = slot.model
        counts = [(limit, taken[slot.holder, limit]) for limit in (model.limit, *model.groups)]
        worth = _SAME_NAME * likeness(name, model) + HIDDEN * model.hidden
        worth += _OVER_A_LIMIT * any(limit.most is not None and count >= limit.most for limit, count in counts)
        worth += max((3 / (1 + limit.least / 50) for limit, count in counts if count < limit.least), default=0)
        worth += 2 * (counts[0][1] < model.limit.least) + min(manning.usual.get(model.entry, 0), 10) / 100
        if not gear:
            yield worth, slot, Way(0, gear, ())
            continue
        for share in shares(gear, remaining):
            for way in manning.fitter.ways(model, share)[:4]:
                used = share - way.left
                rarity = sum(1 / gear[key] for key in used)
                score = worth + way.score + rarity - LISTED / 2 * (owed - used).total()
                yield score, slot, way._replace(left=gear - used)
