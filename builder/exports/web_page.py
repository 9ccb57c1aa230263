"""An army as one web page for a phone. It has no script and fetches nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

import print_templates
from builder.engines.native.lists.finishing import house_rules_text
from builder.model.army import Army
from builder.model.card import Card, Pick, Profile
from builder.model.colours import WHITE, dark_enough, mix
from builder.model.values import amount_text
from builder.model.wording import count_of
from builder.printing import art

_TEMPLATES = Path(print_templates.__file__).parent
_BASE64 = re.compile(r"[A-Za-z0-9+/]+=*")
_FITS_A_BOX = 10
_BOXES_A_ROW = 6
_COLUMNS_BESIDE_A_NAME = 5
_MOST_TICK_BOXES = 40


def web_page(army: Army) -> str:
    groups = _like_cards(army.cards)
    return Template((_TEMPLATES / "web" / "army.html").read_text(encoding="utf-8")).substitute(
        title=escape(army.title),
        colour=dark_enough(army.banner.colour),
        emblem=_emblem(army.banner.emblem, dark_enough(army.banner.colour)),
        subtitle=escape(" · ".join(filter(None, (army.game_name, army.banner.name)))),
        total=escape(army.total_text),
        terms="".join(_terms(army)),
        summary="\n".join(_summary_row(number, cards, army) for number, cards in enumerate(groups)),
        cards="\n".join("".join(_card(number, cards, army)) for number, cards in enumerate(groups)),
        reference="\n".join(_reference(army)),
        credits=escape(army.credits),
    )


def _tag(name: str, text: str, css_class: str = "") -> str:
    """An element that holds only text."""
    opening = f'{name} class="{css_class}"' if css_class else name
    return f"<{opening}>{escape(text)}</{name}>"


def _like_cards(cards: Iterable[Card]) -> list[list[Card]]:
    groups: dict[str, list[Card]] = {}
    for card in cards:
        groups.setdefault(repr(replace(card, tag="")), []).append(card)
    return list(groups.values())


def _emblem(name: str, colour: str) -> str:
    return "".join(
        f'<path fill="{mix(WHITE, colour, share)}" d="{" ".join(map(_segment, segments))}"/>'
        for share, segments in art.layers("emblems", name)
    )


def _segment(segment: art.Segment) -> str:
    return segment[0] + " ".join(f"{number:g}" for number in segment[1])


def _terms(army: Army) -> Iterator[str]:
    roster = army.roster
    others = {name: total for name, total in army.totals.items() if name != army.measure and total}
    facts = [
        *(f"{amount_text(total)} {name}" for name, total in others.items()),
        *(f"{name}: {amount_text(total)}" for name, total in army.faction_totals.items()),
        *(["Allies agreed"] if roster and roster.allies else []),
        *([f"Leeway {amount_text(roster.leeway)}"] if roster and roster.leeway else []),
        *([f"Costs per {army.entry_noun}"] if roster and roster.cost_per_entry else []),
        *(["Uses house rules"] if any(card.house_rules for card in army.cards) else []),
    ]
    if facts:
        yield f'<p class="facts">{"".join(_tag("span", fact) for fact in facts)}</p>'
    for problem in army.problems:
        yield _tag("p", f"{problem.severity.capitalize()}: {problem.message}", f"callout {problem.severity}")
    if roster and roster.notes:
        yield _tag("p", roster.notes, "callout")


def _summary_row(number: int, cards: list[Card], army: Army) -> str:
    card = cards[0]
    name = f"{len(cards)}× {card.name}" if len(cards) > 1 else card.name
    remark = _tag("small", card.unit_name) if card.custom_name else ""
    cost = amount_text(card.cost * len(cards)) + ("" if card.cost_known else "+?") if army.priced else ""
    return f'<tr><td><a href="#card{number}">{escape(name)} {remark}</a></td>{_tag("td", cost)}</tr>'


def _card(number: int, cards: list[Card], army: Army) -> Iterator[str]:
    card = cards[0]
    about = [
        card.unit_name if card.custom_name else "",
        card.banner.name if card.banner.name != army.banner.name else "",
        card.section,
        count_of(card.size, army.model_noun) if card.size > 1 else "",
        *(f"{amount_text(cost)} {name}" for name, cost in card.other_costs.items()),
    ]
    yield f'<article id="card{number}" style="--faction:{dark_enough(card.banner.colour)}"><header><div>'
    yield _tag("h2", card.name) + _tag("p", " · ".join(filter(None, about))) + "</div>"
    if army.priced:
        yield f'<p class="cost">{_tag("b", card.cost_text)} {_tag("small", army.measure_text)}</p>'
    yield "</header>"
    if _BASE64.fullmatch(card.photo):
        yield f'<img alt="{escape(card.name)}" src="data:image/jpeg;base64,{card.photo}">'
    boxed = {label: text for label, text in card.stats.items() if len(text) <= _FITS_A_BOX}
    yield from _boxes(list(boxed.items()))
    yield from (_paragraph(label, text) for label, text in card.stats.items() if label not in boxed)
    for slot, picks in groupby(card.picks, lambda pick: pick.slot_name):
        yield _paragraph(slot, ", ".join(map(_pick_text, picks)).removeprefix(slot).strip())
    yield from _tables(card.profiles)
    yield from (_paragraph(rule.name, rule.text) for rule in card.rules)
    remarks = {
        "House rules": house_rules_text(card),
        "Removed": "This unit is no longer in the game's data." if card.gone else "",
        "Notes": card.notes,
    }
    yield from (_tag("p", f"{name}: {text}", "callout") for name, text in remarks.items() if text)
    yield f"<footer>{''.join(map(_track, cards))}</footer></article>"


def _paragraph(name: str, text: str) -> str:
    return f"<p>{_tag('b', name)} {escape(text)}</p>"


def _pick_text(pick: Pick) -> str:
    if pick.source != "typed":
        return pick.label
    price = "price unknown" if pick.cost is None else f"typed price {amount_text(pick.cost)}" if pick.cost else ""
    remarks = ", ".join(filter(None, (price, pick.stats)))
    return f"{pick.name} ({remarks})" if remarks else pick.name


def _boxes(stats: list[tuple[str, str]]) -> Iterator[str]:
    """In rows of like length, so that no box is left alone on the last."""
    rows = -(-len(stats) // _BOXES_A_ROW)
    for index in range(rows):
        boxes = stats[len(stats) * index // rows : len(stats) * (index + 1) // rows]
        cells = (f"<td>{_tag('small', label)}<br>{_tag('b', text)}</td>" for label, text in boxes)
        yield f'<div class="scroll"><table class="boxes"><tr>{"".join(cells)}</tr></table></div>'


def _tables(profiles: Iterable[Profile]) -> Iterator[str]:
    """In a wide table each name gets a row of its own, so that the figures fit a phone."""
    for (group, *labels), rows in groupby(profiles, lambda row: (row.group, *row.stats)):
        wide = len(labels) > _COLUMNS_BESIDE_A_NAME
        caption, titles = (_tag("caption", group), labels) if wide else ("", [group, *labels])
        yield f'<div class="scroll"><table>{caption}<tr>{"".join(_tag("th", each) for each in titles)}</tr>'
        for row in rows:
            name = escape(f"{row.count}× {row.name}" if row.count > 1 else row.name)
            start = f' colspan="{len(labels)}">{name}</th></tr><tr class="under">' if wide else f">{name}</th>"
            yield f'<tr><th scope="row"{start}{"".join(_tag("td", each) for each in row.stats.values())}</tr>'
        yield "</table></div>"


def _track(card: Card) -> str:
    """Boxes that can be ticked during a game."""
    track, boxes = card.track, ""
    if track and 1 < track.boxes <= _MOST_TICK_BOXES:
        label = track.label if track.step == 1 else f"{track.label}, {track.step} a box"
        box = f'<input type="checkbox" aria-label="{escape(card.tag)} {escape(label)}">'
        boxes = f"{box * track.boxes} " + _tag("small", label)
    return f"<p>{_tag('span', card.tag, 'tag')}{boxes}</p>"


def _reference(army: Army) -> Iterator[str]:
    if army.reference:
        yield _tag("h2", "Quick reference")
    for topic in army.reference:
        body = "".join((*(_tag("p", line) for line in topic.lines), *_tables(topic.table)))
        yield f"<details>{_tag('summary', topic.title)}{body}</details>"
