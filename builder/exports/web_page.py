"""An army as one web page for a phone. It has no script and fetches nothing; print_templates/web lays it out."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from builder.exports.web_looks import look_of
from builder.model.army import Army
from builder.model.card import Pick, Profile, alike
from builder.model.colours import mix
from builder.model.groups import sections
from builder.model.in_play import InPlay
from builder.model.markup import Paragraph, Subheading, passages
from builder.model.values import amount_text
from builder.model.wording import count_of
from builder.printing import art
from builder.printing.templates import SHIPPED
from builder.printing.themes.theme import PLAIN, Theme

_BASE64 = re.compile(r"[A-Za-z0-9+/]+=*")
_FITS_A_BOX = 10
_BOXES_A_ROW = 6


class _Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[Profile]


def web_page(army: Army, theme: Theme | None = None) -> str:
    look, in_play = look_of(army, theme or PLAIN), InPlay(army)
    trimmed = replace(army, cards=tuple(replace(card, rules=in_play.rules(card)) for card in army.cards))
    grouped = [(heading, alike(cards)) for heading, cards in sections(trimmed)]
    emblem = _emblem(army.banner.emblem, look.colours[army.banner.colour])
    return _template().render(army=army, look=look, emblem=emblem, sections=grouped)


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(SHIPPED / "web"),
        autoescape=True,
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        amount=amount_text,
        count_of=count_of,
        box_rows=_box_rows,
        passages=passages,
        slots=_slots,
        tables=_tables,
    )
    environment.tests.update(
        base64=_BASE64.fullmatch,
        fitting_a_box=_fits_a_box,
        heading=lambda passage: isinstance(passage, Subheading),
        paragraph=lambda passage: isinstance(passage, Paragraph),
    )
    return environment.get_template("army.html")


def _emblem(name: str, colours: dict[str, str]) -> list[tuple[str, str]]:
    """The fill and the SVG path of each layer."""
    layers = art.layers("emblems", name)
    ink, ground = colours["emblem"], colours["band"]
    return [(mix(ink, ground, share), " ".join(map(_segment, segments))) for share, segments in layers]


def _segment(segment: art.Segment) -> str:
    return segment[0] + " ".join(f"{number:g}" for number in segment[1])


def _fits_a_box(text: str) -> bool:
    return len(text) <= _FITS_A_BOX


def _box_rows(stats: dict[str, str]) -> list[list[tuple[str, str]]]:
    """Rows of like length, so that no box is left alone on the last."""
    boxes = [(label, text) for label, text in stats.items() if _fits_a_box(text)]
    rows = math.ceil(len(boxes) / _BOXES_A_ROW)
    return [boxes[len(boxes) * row // rows : len(boxes) * (row + 1) // rows] for row in range(rows)]


def _slots(picks: Iterable[Pick]) -> list[tuple[str, str]]:
    """Each slot's name, and what it holds. A slot `Level` that holds `Level 2` says the word once."""
    slots = []
    for slot, held in groupby(picks, lambda pick: pick.slot_name):
        text = ", ".join(map(_pick_text, held))
        slots.append((slot, "" if text == slot else text.removeprefix(f"{slot} ")))
    return slots


def _pick_text(pick: Pick) -> str:
    if pick.source != "typed":
        return pick.label
    remarks = []
    if pick.cost is None:
        remarks.append("price unknown")
    elif pick.cost:
        remarks.append(f"typed price {amount_text(pick.cost)}")
    if pick.stats:
        remarks.append(pick.stats)
    return f"{pick.name} ({', '.join(remarks)})" if remarks else pick.name


def _tables(profiles: Iterable[Profile]) -> list[_Table]:
    runs = groupby(profiles, lambda row: (row.group, list(row.stats)))
    return [_Table(title, columns, list(rows)) for (title, columns), rows in runs]
