"""Writes a game as rows: flat for other programs, or as the sheets of a workbook that comes back with its rules."""

import re
from collections.abc import Iterable, Mapping, Sequence

from builder.engines.native.army_rules.bounds import limit_in_words
from builder.engines.native.army_rules.wording import companions_of
from builder.engines.native.cards.prices import option_price
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit
from builder.engines.native.resolve import one_of_each
from builder.engines.native.spreadsheets.answers import as_note
from builder.engines.native.spreadsheets.cells.limits import size_text
from builder.engines.native.spreadsheets.cells.option_writer import options_text, quoted
from builder.engines.native.spreadsheets.cells.values import abilities_text
from builder.engines.native.spreadsheets.layout.layouts import GUIDE_SHEET, ROLE_NAMES
from builder.engines.native.spreadsheets.units import Option, OptionGroup, Role
from builder.model.card import WEAPONS, Card, Rule
from builder.model.values import cost_text, match_key

Rows = list[list[str]]
_Column = tuple[str, Role, list[str]]


def unit_rows(game: Game) -> Rows:
    """A header, then each unit as it is with no choices made."""
    cards = one_of_each(game).cards
    costs = [cost_text(card.cost if card.base_cost is not None else None) for card in cards]
    abilities = [abilities_text(_weapons_as_abilities(card)) for card in cards]
    return _rows([*_first_columns(game, cards, costs), ("Abilities", "abilities", abilities), *_house_rules(cards)])


def workbook_sheets(game: Game, guide: Mapping[str, str]) -> dict[str, Rows]:
    cards = one_of_each(game).cards
    units = [game.units[card.unit_id] for card in cards]
    first = _first_columns(game, cards, [cost_text(card.base_cost) for card in cards])
    taken = {match_key(heading) for heading, _, _ in first}
    rules = [
        (f"{heading} (rule)" if match_key(heading) in taken else heading, role, cells)
        for heading, role, cells in _rule_columns(game, units)
        if any(cells) or role == "abilities"
    ]
    columns = [*first, *rules, *_house_rules(cards)]
    options = [gear for key, gear in game.gear.items() if key not in game.weapons and (gear.text or gear.sets)]
    offered = {key for slot in game.slots.values() for key in slot.options}
    offered |= {key for unit in units for key in unit.ability_values}
    sheets = {
        "Units": _rows(columns),
        "Weapons": _gear_rows("Weapon", list(game.weapons.values()), game, weapons=True),
        "Options": _gear_rows("Name", [gear for gear in options if gear.id in offered], game, weapons=False),
        "Army rules": _army_rules(game),
        GUIDE_SHEET: guide_rows([(heading, role) for heading, role, _ in columns], guide),
    }
    return {title: rows for title, rows in sheets.items() if len(rows) > 1}


def guide_rows(columns: Iterable[tuple[str, Role]], guide: Mapping[str, str]) -> Rows:
    return [
        ["Column", "Holds", "How to write it"],
        *([name, ROLE_NAMES[role], guide.get(role, "")] for name, role in columns),
    ]


def left_out_of_a_workbook(game: Game) -> list[str]:
    notices = []
    if slots := [slot.name for slot in game.slots.values() if slot.kind in ("typed", "roll")]:
        notices.append(
            f"A workbook has no place for dice tables, or for choices that are typed in: {', '.join(slots)}."
        )
    if game.procedure.mechanic or game.reference:
        notices.append("A workbook has no place for odds or for a quick reference.")
    return notices


def _rows(columns: Sequence[_Column]) -> Rows:
    return [list(row) for row in zip(*([heading, *cells] for heading, _, cells in columns), strict=True)]


def _first_columns(game: Game, cards: Sequence[Card], costs: list[str]) -> list[_Column]:
    labels = [spec.label for spec in game.stats if spec.shows != "cost"]
    stats: list[_Column] = [(label, "stat", [card.stats.get(label, "") for card in cards]) for label in labels]
    return [
        ("Faction", "faction", [card.banner.name for card in cards]),
        ("Name", "name", [card.name for card in cards]),
        ("Cost", "cost", costs),
        *stats,
    ]


def _house_rules(cards: Sequence[Card]) -> list[_Column]:
    changes = ["; ".join(map(str, card.house_rules)) for card in cards]
    return [("House rules", "stat", changes)] if any(changes) else []


def _weapons_as_abilities(card: Card) -> list[Rule]:
    """Weapons with their stats in words, since a single sheet has no other place for them."""
    texts = {rule.name: rule.text for rule in card.rules}
    weapons = []
    for row in (row for row in card.profiles if row.group == WEAPONS):
        stats = ", ".join(f"{label} {text}" for label, text in row.stats.items())
        weapons.append(Rule(row.name, ". ".join(filter(None, (stats, texts.get(row.name))))))
    armed = {weapon.name for weapon in weapons}
    return [*weapons, *(rule for rule in card.rules if rule.name not in armed)]


def _rule_columns(game: Game, units: Sequence[Unit]) -> list[_Column]:
    def category(unit: Unit) -> str:
        if unit.category:
            return game.categories[unit.category].name
        return "-" if game.categories else ""  # an empty cell would take the category above

    def limit(unit: Unit) -> str:
        only_with = f"only with {companions_of(unit, game)}" if unit.requires else ""
        return ", ".join(filter(None, (limit_in_words(unit.limit), only_with)))

    def ability(gear: Gear, value: str | None) -> Rule:
        """One with a value has its text on the sheet of options."""
        return Rule(re.sub(r"\bX\b", lambda _: value, gear.name)) if value else Rule(gear.name, gear.text)

    def abilities(unit: Unit) -> str:
        return abilities_text(ability(game.gear[key], unit.ability_values.get(key)) for key in unit.abilities)

    def weapons(unit: Unit) -> str:
        numbers = {key: f" x{number}" for key, number in unit.weapon_counts.items()}
        return "; ".join(quoted(game.gear[key].name) + numbers.get(key, "") for key in unit.weapons)

    def options(unit: Unit) -> str:
        return "\n".join(filter(None, (options_text(_groups(game, unit)), *map(as_note, unit.unread))))

    extras = ["" if unit.extra_model_cost is None else cost_text(unit.extra_model_cost) for unit in units]
    return [
        ("Category", "category", list(map(category, units))),
        ("Limit", "limit", list(map(limit, units))),
        ("Unit size", "size", list(map(size_text, units))),
        ("Extra model", "extra-model", extras),
        ("Weapons", "weapons", list(map(weapons, units))),
        ("Options", "options", list(map(options, units))),
        ("Abilities", "abilities", list(map(abilities, units))),
    ]


def _groups(game: Game, unit: Unit) -> list[OptionGroup]:
    slots = [game.slots[key] for key in unit.slots if game.slots[key].kind != "typed"]
    at_hand = {*unit.weapons, *unit.abilities, *(key for slot in slots for key in slot.options)}

    def names(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(game.gear[key].name for key in keys if key in at_hand))

    def option(slot: Slot, gear: Gear) -> Option:
        price = option_price(unit, slot, gear, 1 if gear.per_model else unit.size)
        ties = names(gear.requires), names(gear.excludes), names(gear.replaces)
        is_default = unit.defaults.get(slot.id) == gear.id
        return Option(gear.name, price, gear.per_model, *ties, is_default, gear.leader, price_unknown=price is None)

    return [
        OptionGroup(
            slot.name,
            tuple(option(slot, game.gear[key]) for key in slot.options),
            "many" if slot.kind == "many" else "one",
            slot.most or (unit.size if slot.carried_by == "one" else None),
            slot.required,
            slot.kind == "many" and slot.counted,
            slot.army_max,
            slot.per_models,
        )
        for slot in slots
        if slot.options
    ]


def _gear_rows(heading: str, gear: Sequence[Gear], game: Game, *, weapons: bool) -> Rows:
    """A name that stands for different things is given for each faction that has it."""
    figures = {each.id: each.stats if weapons else each.sets for each in gear}
    labels = list(dict.fromkeys(label for stats in figures.values() for label in stats))
    cells = {each.id: [*(figures[each.id].get(label, "") for label in labels), each.text] for each in gear}
    usual: dict[str, Gear] = {}
    for each in gear:
        usual.setdefault(match_key(each.name), each)
    rows = {("", key): [each.name, "", *cells[each.id]] for key, each in usual.items()}
    for faction in game.factions.values():
        for unit in faction.units.values():
            for key in (*unit.weapons, *(key for slot in unit.slots for key in game.slots[slot].options)):
                name = game.gear[key].name
                if key in cells and cells[key] != cells[usual[match_key(name)].id]:
                    rows.setdefault((faction.id, match_key(name)), [name, faction.name, *cells[key]])
    whole = [[heading, "Faction", *labels, "Text"], *rows.values()]
    return whole if len(rows) > len(usual) else [[row[0], *row[2:]] for row in whole]


def _army_rules(game: Game) -> Rows:
    limits = [(category.name, category.limit, "") for category in game.categories.values()]
    limits += [
        (game.categories[key].name, limit, each.name)
        for each in game.factions.values()
        for key, limit in each.limits.items()
    ]
    rows = [[name, limit_in_words(limit) or "no limit", faction] for name, limit, faction in limits]
    fielded = {game.categories[key].name for _, key in game.fielded_categories}
    several = len(game.factions) > 1
    notes = [[as_note(text), "", each.name * several] for each in game.factions.values() for text in each.unread]
    sizes = [["Army sizes", ", ".join(map(cost_text, game.limits)), ""]] if game.limits else []
    return [["Category", "Limit", "Faction"], *(row for row in rows if row[0] in fielded), *notes, *sizes]
