"""An army as one web page for a phone. It has no script and fetches nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

import print_templates
from builder.formats.lists.finishing import house_rules_text
from builder.formats.trees import read_yaml
from builder.model.army import Army
from builder.model.card import Card, Pick, Profile
from builder.model.values import amount_text, plural

_TEMPLATES = Path(print_templates.__file__).parent
_CIRCLE = re.compile(r"O ([\d.]+) ([\d.]+) ([\d.]+)")
_BASE64 = re.compile(r"[A-Za-z0-9+/]+=*")
_FITS_A_BOX = 10
_MOST_TICK_BOXES = 40


def web_page(army: Army) -> str:
    groups = _like_cards(army.cards)
    return Template((_TEMPLATES / "web" / "army.html").read_text(encoding="utf-8")).substitute(
        title=escape(army.title),
        colour=escape(army.banner.colour),
        emblem=_emblem(army.banner.emblem),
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


def _emblem(name: str) -> str:
    emblems = read_yaml(_TEMPLATES / "art" / "emblems.yaml", dict[str, tuple[str, ...]])
    layers = (layer.partition(" ") for layer in emblems.get(name, ()))
    arcs = r"M \1 \2 m -\3 0 a \3 \3 0 1 1 0 0.01 Z"
    return "".join(f'<path class="{tone}" d="{_CIRCLE.sub(arcs, path)}"/>' for tone, _, path in layers)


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
    return f'<a href="#card{number}"><span>{escape(name)} {remark}</span>{_tag("b", cost)}</a>'


def _card(number: int, cards: list[Card], army: Army) -> Iterator[str]:
    card = cards[0]
    about = [
        card.unit_name if card.custom_name else "",
        card.banner.name if card.banner.name != army.banner.name else "",
        card.section,
        plural(card.size, army.model_noun) if card.size > 1 else "",
        *(f"{amount_text(cost)} {name}" for name, cost in card.other_costs.items()),
    ]
    yield f'<article id="card{number}" style="--faction:{escape(card.banner.colour)}"><header><div>'
    yield _tag("h2", card.name) + _tag("p", " · ".join(filter(None, about))) + "</div>"
    if army.priced:
        yield f'<p class="cost">{_tag("b", card.cost_text)}{_tag("small", army.measure_text)}</p>'
    yield "</header>"
    if _BASE64.fullmatch(card.photo):
        yield f'<img alt="{escape(card.name)}" src="data:image/jpeg;base64,{card.photo}">'
    boxed = {label: text for label, text in card.stats.items() if len(text) <= _FITS_A_BOX}
    if boxed:
        boxes = (f"<div>{_tag('dt', label)}{_tag('dd', text)}</div>" for label, text in boxed.items())
        yield f"<dl>{''.join(boxes)}</dl>"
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


def _tables(profiles: Iterable[Profile]) -> Iterator[str]:
    for (group, *labels), rows in groupby(profiles, lambda row: (row.group, *row.stats)):
        yield f'<div class="scroll"><table><tr>{"".join(_tag("th", each) for each in (group, *labels))}</tr>'
        for row in rows:
            name = f"{row.count}× {row.name}" if row.count > 1 else row.name
            yield f"<tr>{''.join(_tag('td', each) for each in (name, *row.stats.values()))}</tr>"
        yield "</table></div>"


def _track(card: Card) -> str:
    """Boxes that can be ticked during a game."""
    track, boxes = card.track, ""
    if track and 1 < track.boxes <= _MOST_TICK_BOXES:
        label = track.label if track.step == 1 else f"{track.label}, {track.step} a box"
        box = f'<input type="checkbox" aria-label="{escape(card.tag)} {escape(label)}">'
        boxes = box * track.boxes + _tag("small", label)
    return f"<p>{_tag('span', card.tag, 'tag')}{boxes}</p>"


def _reference(army: Army) -> Iterator[str]:
    if army.reference:
        yield _tag("h2", "Quick reference")
    for topic in army.reference:
        body = "".join((*(_tag("p", line) for line in topic.lines), *_tables(topic.table)))
        yield f"<details>{_tag('summary', topic.title)}{body}</details>"
