"""Works out from an army which counters it needs, and what each says."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from builder.model.card import Banner, Card, Track
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, Stats
from builder.printing.contents.blocks import fill_in, marked_stats
from builder.printing.counters.roles import Role, roles, symbol_of_one, usual_base
from builder.printing.templates import CounterSpec, CounterTemplate

LARGEST_AREA = 36
MOST_AREAS = 40
MOST_COUNTERS = 30_000
_MOST_DAMAGE_COUNTERS = 12
_LARGEST_POOL = 10
"""The most units whose losses a pool is made for."""
_LONGEST_LINE = 700
"""More than the largest counter holds, so a line that is cut here is still reported as shortened."""
_FIGURES = CounterSpec(
    "Figures: cut out, snip both slits, fold back along the three dashed lines, and hook the slits together",
    "model",
    ("{name}", "{role}"),
    stand_in=True,
)


class Counter(NamedTuple):
    spec: CounterSpec
    banner: Banner
    tag: str = ""
    large: str = ""
    lines: tuple[str, ...] = ()
    symbol: str = ""
    photo: str = ""
    role: Role = Role()


def with_figures(template: CounterTemplate) -> CounterTemplate:
    """A figure for each model takes the place of the template's stand-ins, and keeps what marks a model out."""
    first = next((spec for spec in template.counters if spec.stand_in), _FIGURES)
    markers = (spec for spec in template.counters if not spec.stand_in)
    return replace(template, counters=(replace(_FIGURES, slots=first.slots, leader=first.leader), *markers))


def counters_for(
    cards: Sequence[Card], banner: Banner, template: CounterTemplate, stand_ins: Collection[str] | None = None
) -> list[Counter]:
    """Every counter that the cards need. `stand_ins` holds the tags that need one; None stands for all."""
    one_by_one = any(spec.stand_in and spec.each == "model" for spec in template.counters)

    def of_kind(spec: CounterSpec) -> Iterator[Counter]:
        if spec.each == "army":
            yield _worded(Counter(spec, banner), {})
        elif _is_pooled(spec):
            yield from (_worded(Counter(spec, banner), said) for said in _pool(spec, cards, one_by_one))
        else:
            for card in cards:
                if not spec.stand_in or (card.on_the_table and (stand_ins is None or card.tag in stand_ins)):
                    yield from _of_card(spec, card)

    wanted = (counter for spec in template.counters for counter in of_kind(spec) for _ in range(spec.copies))
    counters = list(islice(wanted, MOST_COUNTERS + 1))
    if len(counters) > MOST_COUNTERS:
        raise SortieError(f"this makes over {MOST_COUNTERS:,} counters; print a few entries at a time")
    return counters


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


def _worded(bare: Counter, values: Stats) -> Counter:
    spec = bare.spec
    large, *lines = (fill_in(text, values)[:_LONGEST_LINE].strip() for text in (spec.large, *spec.lines))
    return bare._replace(large=large, lines=tuple(filter(None, lines)))


def _of_card(spec: CounterSpec, card: Card) -> Iterator[Counter]:
    known = marked_stats(card) | {"unit": card.unit_name, "name": card.name}
    bare = Counter(spec, card.banner, card.tag, symbol=card.symbol, photo=card.photo)
    if spec.each == "model":
        for role in roles(spec, card):
            yield _worded(bare._replace(symbol=symbol_of_one(card), role=role), known | {"role": role.text})
    elif spec.each == "pick":
        for pick in (pick for pick in card.picks if pick.slot in spec.slots):
            yield _worded(bare, known | {"pick": pick.name, "pick stats": pick.stats})
    elif spec.each == "entry":
        yield _worded(bare._replace(role=Role(base=usual_base(card))), known)
    elif card.track:
        yield from (_worded(bare, known | {"value": str(value)}) for value in _losses(spec, card.track))


def _is_pooled(spec: CounterSpec) -> bool:
    """Whether they count losses, and say nothing of any one unit."""
    words = "".join((spec.large, *spec.lines)).replace("{value}", "")
    return spec.each in ("damage", "left") and "{" not in words and not spec.symbol


def _pool(spec: CounterSpec, cards: Sequence[Card], one_by_one: bool) -> list[Stats]:
    """Enough for the toughest units to be hurt at once: three of them, and one more for every four in the army."""
    tracks = [_shown_track(card, one_by_one and spec.each == "damage") for card in cards]
    lasting = [track for track in tracks if track and track.total > track.step]
    toughest = sorted(lasting, key=lambda track: -track.total)[: min(3 + len(lasting) // 4, _LARGEST_POOL)]
    return [{"value": str(value)} for value in sorted(value for track in toughest for value in _losses(spec, track))]


def _shown_track(card: Card, one_by_one: bool) -> Track | None:
    """Where a model's piece leaves the table when it falls, counters need show only the wounds of one."""
    if card.track and one_by_one and all(model.wounds for model in card.models):
        return replace(card.track, total=max((model.wounds for model in card.models), default=card.track.total))
    return card.track


def _losses(spec: CounterSpec, track: Track) -> Sequence[int]:
    if spec.each == "left":
        return range(track.total - track.step, 0, -track.step)[:LARGEST_SIZE]
    return damage_values(track, spec.values) if track.total > track.step else []
