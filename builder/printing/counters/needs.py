"""Works out from an army which counters it needs, and what each says."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from builder.model.card import Banner, Card, Track
from builder.model.errors import SortieError
from builder.model.models import distinction
from builder.model.values import LARGEST_SIZE, Stats
from builder.printing.layout.blocks import fill_in, marked_stats
from builder.printing.templates import CounterSpec, CounterTemplate

LARGEST_AREA = 36
MOST_AREAS = 40
MOST_COUNTERS = 30_000
_MOST_DAMAGE_COUNTERS = 12
_LONGEST_LINE = 700
"""More than the largest counter holds, so a line that is cut here is still reported as shortened."""


class Counter(NamedTuple):
    spec: CounterSpec
    banner: Banner
    symbol: str
    tag: str
    large: str
    lines: tuple[str, ...]
    special: bool = False
    """A leader or a support weapon, which must stand out from the ranks."""


def counters_for(
    cards: Sequence[Card], banner: Banner, template: CounterTemplate, stand_ins: Collection[str] | None = None
) -> Iterator[Counter]:
    """Every counter that the cards need. `stand_ins` holds the tags that need one; None stands for all."""
    made = 0
    for spec in template.counters:
        owners = [Card("", "", banner=banner, models=())] if spec.each == "army" else cards
        for card in owners:
            if spec.stand_in and (not card.on_the_table or (stand_ins is not None and card.tag not in stand_ins)):
                continue
            known = marked_stats(card) | {"unit": card.unit_name, "name": card.name}
            for own in _each(spec, card):
                made += spec.copies
                if made > MOST_COUNTERS:
                    raise SortieError(f"this makes over {MOST_COUNTERS:,} counters; print a few entries at a time")
                large, *lines = (
                    fill_in(text, known | own)[:_LONGEST_LINE].strip() for text in (spec.large, *spec.lines)
                )
                said = tuple(filter(None, lines))
                counter = Counter(spec, card.banner, card.symbol, card.tag, large, said, bool(own.get("role")))
                yield from [counter] * spec.copies


def areas_for(cards: Sequence[Card], template: CounterTemplate) -> dict[float, list[str]]:
    """Each diameter in inches that the army's weapons cover, with their names."""
    areas: dict[float, dict[str, None]] = {}
    for row in (row for card in cards for row in card.profiles):
        match = re.match(r'(\d{1,2}(?:\.\d)?)"', row.stats.get(template.area_stat, ""))
        if match and 1 <= float(match[1]) <= LARGEST_AREA:
            areas.setdefault(float(match[1]), {})[row.name] = None
    if len(areas) > MOST_AREAS:
        raise SortieError(f"this makes over {MOST_AREAS} area templates; print a few entries at a time")
    return {diameter: list(names) for diameter, names in sorted(areas.items())}


def damage_values(track: Track, values: Sequence[int]) -> list[int]:
    """Few counters, from which every loss up to the whole track can be made."""
    chosen: list[int] = []
    while (total := sum(chosen)) < track.total and len(chosen) < _MOST_DAMAGE_COUNTERS:
        most = min(total + min(values), track.total - total)
        chosen.append(max((value for value in values if value <= most), default=min(values)))
    return sorted(chosen)


def _each(spec: CounterSpec, card: Card) -> list[Stats]:
    """For each counter of this kind that the card needs, what it says that the others do not."""
    track = card.track
    if spec.each == "pick":
        return [{"pick": pick.name, "pick stats": pick.stats} for pick in card.picks if pick.slot in spec.slots]
    if spec.each == "damage":
        if track is None or track.total <= track.step:
            return []
        return [{"value": str(value)} for value in damage_values(track, spec.values)]
    if spec.each == "left":
        values = range(track.total - track.step, 0, -track.step) if track else range(0)
        return [{"value": str(value)} for value in values[:LARGEST_SIZE]]
    if spec.each == "model":
        return [{"role": role} for role in _roles(spec, card)]
    return [{}]


def _roles(spec: CounterSpec, card: Card) -> list[str]:
    """What sets each model apart, with the rank and file last. A template's `slots` name the picks that do."""
    size = min(card.size, LARGEST_SIZE)
    if spec.slots:
        marks = [(pick.name, pick.count) for pick in card.picks if pick.slot in spec.slots]
    else:
        kinds = sorted(card.models[:LARGEST_SIZE], key=lambda model: not model.leader)
        marks = [(mark, model.count) for model in kinds if (mark := distinction(model, kinds))]
    marked = [mark for mark, count in marks for _ in range(min(count, size))]
    roles = ([""] * size + marked)[len(marked) :]
    if spec.leader and size > 1 and not any(model.leader for model in card.models):
        roles[0] = f"{spec.leader} {roles[0]}".strip()
    return sorted(roles, key=lambda role: not role)
