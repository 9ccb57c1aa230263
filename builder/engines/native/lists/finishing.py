"""Turns the drafts of a list into an army, and holds the list's own figures against the game's."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.native import edits
from builder.engines.native.bulk import check_roster
from builder.engines.native.cards import work_out
from builder.engines.native.game import Game
from builder.engines.native.lists.details import Draft
from builder.engines.native.lists.doubts import Queries
from builder.engines.native.lists.headers import HeaderReader
from builder.engines.native.resolve import main_faction, resolve
from builder.engines.native.roster import Entry, Roster
from builder.exports.lists.escapes import value_of
from builder.exports.lists.labels import CARRIED, house_rules_text
from builder.model.army import Army
from builder.model.card import Card, Pick
from builder.model.edits import free_tags, tag_prefix
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, amount_text, match_key
from builder.model.wording import plural_of
from builder.storage.bulk import check_army


def finish(headers: HeaderReader, drafts: list[Draft], queries: Queries) -> tuple[Army, list[str]]:
    """The army, and where the list differs from it."""
    game, roster = headers.game, replace(headers.roster, notes="\n".join(headers.notes))
    for draft in drafts:
        _complete(draft, roster, game, queries)
    drafts = [draft for draft in drafts if draft.phrase.copies]
    roster = replace(roster, entries=tuple(_tagged_entries(drafts, queries)))
    check_roster(roster, queries.file)
    army = resolve(replace(roster, faction=main_faction(roster, game)), game)
    check_army(army, queries.file)

    differences, position = [], 0
    for draft in drafts:
        card = army.cards[position]
        differences += [f"Line {draft.line}: {each}." for each in _differences(draft, card, army.priced)]
        position += draft.phrase.copies
    if headers.total and headers.total[1] != army.total:
        line, stated = headers.total
        differences.append(f"Line {line}: the list says {amount_text(stated)} in all, but comes to {army.total_text}.")
    return army, differences


def _complete(draft: Draft, roster: Roster, game: Game, queries: Queries) -> None:
    unit = draft.unit
    entry = replace(draft.entry, choices=edits.sorted_choices(draft.entry.choices), notes="\n".join(draft.notes))
    if draft.phrase.number is not None:
        _place_number(draft, work_out(entry, roster, game), queries)
    phrase = draft.phrase
    if phrase.copies == 0:
        if unit:
            queries.remark(draft.line, f"a count of 0 adds no {unit.name}")
        return

    if unit and game.resizable and phrase.times == unit.size > 1 and not phrase.tags:
        queries.remark(
            draft.line, f"{phrase.times} was taken as {plural_of(game.entry_noun)}, not {plural_of(game.model_noun)}"
        )

    each = phrase.each if phrase.price is None else round(phrase.price / phrase.copies, 4)
    if unit is None:
        name = value_of(phrase.core)
        picks = (Pick("", CARRIED, draft.carried),) if draft.carried else ()
        unit_id = f"gone/{match_key(name)}"
        entry = replace(entry, unit=unit_id, last_known=Card("", name, unit_id=unit_id, base_cost=each, picks=picks))
    elif unit.cost is not None and entry.price is not None:
        draft.phrase, entry = phrase._replace(each=entry.price), replace(entry, price=None)
    elif unit.cost is None and entry.price is None and not entry.choices and not phrase.tags:
        entry = replace(entry, price=each)
    if unit and unit.write_in:
        entry = replace(entry, stats=draft.stated_stats)
    draft.entry = entry


def _place_number(draft: Draft, card: Card, queries: Queries) -> None:
    """`Scout 3` has a count and `Scout 20` a price."""
    phrase, number = draft.phrase, draft.phrase.number
    assert number is not None
    could_count = phrase.times is None and number == int(number)
    if could_count and (number <= card.cost / 2 or phrase.price == number * card.cost):
        queries.remark(draft.line, f"{amount_text(number)} was taken as the count of {card.unit_name}")
        draft.phrase = phrase._replace(times=int(number))
    else:
        draft.phrase = phrase._replace(price=number) if phrase.price is None else phrase._replace(each=number)


def _tagged_entries(drafts: list[Draft], queries: Queries) -> Iterator[Entry]:
    """Keeps the list's tags, and finds free ones for entries that have none or repeat one."""
    reserved = {tag for draft in drafts for tag in draft.phrase.tags or ()}
    fresh: dict[str, Iterator[str]] = {}
    used: set[str] = set()
    for draft in drafts:
        if len(used) + draft.phrase.copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, queries.file, draft.line)
        unit = draft.unit
        prefix = (unit and unit.tag) or tag_prefix(unit.name if unit else value_of(draft.phrase.core))
        stated = iter(draft.phrase.tags or ())
        for _ in range(draft.phrase.copies):
            tag = next(stated, "")
            if not tag or tag in used:
                tag = next(fresh.setdefault(prefix, free_tags(prefix, reserved)))
            used.add(tag)
            yield replace(draft.entry, tag=tag)


def _differences(draft: Draft, card: Card, priced: bool) -> Iterator[str]:
    phrase, name = draft.phrase, card.unit_name
    total = card.cost * phrase.copies
    if priced and phrase.each is not None and phrase.each != card.cost:
        yield f"the list says {amount_text(phrase.each)} for each {name}, which costs {card.cost_text}"
    elif priced and phrase.price is not None and phrase.price not in (total, card.cost):
        what = f"{phrase.copies}x {name}, which cost" if phrase.copies > 1 else f"{name}, which costs"
        yield f"the list says {amount_text(phrase.price)} for {what} {amount_text(total)}"
    for label, text in draft.stated_stats.items():
        if text != card.stats.get(label) and not card.gone:
            yield f"the list says {label} {text} for {name}, which has {card.stats.get(label, 'none')}"
    if draft.house_rules and draft.house_rules != house_rules_text(card):
        yield f"the list plays {name} with house rules: {draft.house_rules}"
