"""Makes the weapons, abilities, options and slots of a spreadsheet's units, keeping the ids that they had."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit
from builder.engines.native.spreadsheets.making.ids import free_id
from builder.engines.native.spreadsheets.units import Description, Option, OptionGroup, UnitRow, UnitSheet, name_key
from builder.model.values import ZERO, Stats, match_key


class _Variant(NamedTuple):
    """Units share a piece of gear where all of this is the same. Its price may differ from unit to unit."""

    key: str
    faction: str = ""
    """The faction of its description."""
    text: str = ""
    terms: Option = Option("")
    repeat: int = 0
    """How often the unit has already offered it at another price."""


class GearMaker:
    def __init__(self, sheet: UnitSheet, old: Game) -> None:
        self._sheet, self._old = sheet, old
        self._taken, self._taken_slots = set(old.gear), set(old.slots)
        self._abilities = self._make_abilities()
        self._former_ids: dict[str, list[str]] = {}
        for gear in (old.weapons | old.options).values():
            self._former_ids.setdefault(match_key(gear.name), []).append(gear.id)
        self._carried = {name_key(weapon.name) for row in sheet.rows for weapon in row.weapons}
        self._ids: dict[_Variant, str] = {}
        self._made: dict[str, Gear] = {}
        self._variants: dict[str, _Variant] = {}
        self._weapon_ids: set[str] = set()
        self._priced: set[str] = set()
        self._rationed: dict[tuple[str, ...], Slot] = {}
        """The slots with a limit for the army, by their options."""
        self._rationed_names: dict[tuple[str, ...], str] = {}
        """The id of the first of them, by its faction and the names of its options."""
        self.slots: dict[str, Slot] = {}

    def equipped(self, unit: Unit, row: UnitRow, former: Unit) -> Unit:
        abilities = tuple(dict.fromkeys(self._abilities[rule.name, rule.text].id for rule in row.abilities))
        values = {self._abilities[name, ""].id: value for name, value in row.ability_values.items()}
        unit = replace(unit, abilities=abilities, ability_values=values)
        if not (row.weapons or row.choices):
            return unit
        old_slots = [self._old.slots[key] for key in former.slots if key not in self.slots]
        had = [*former.weapons, *(key for slot in old_slots for key in slot.options)]
        numbers = Counter[str]()
        for weapon in row.weapons:
            described = self._sheet.descriptions.find(weapon.name, row.faction)
            text = "" if described and weapon.text == _in_words(described.stats) else weapon.text  # as on a card
            numbers[self._gear_id(Option(weapon.name), row.faction, had, text, is_weapon=True)] += weapon.number
        unit = replace(unit, weapons=tuple(numbers), weapon_counts={key: n for key, n in numbers.items() if n > 1})
        offered = Counter[str]()
        kept = self._kept_slot_ids(row.choices, old_slots)
        for place, group in enumerate(row.choices):
            slot_id = kept.get(place) or free_id(f"{unit.name[:20]} {group.name}", "slot", self._taken_slots)
            unit = self._with_slot(unit, group, slot_id, row.faction, offered)
        return unit

    def finished(self) -> tuple[dict[str, Gear], dict[str, Gear], dict[str, Gear]]:
        """The weapons, the abilities and the options. A weapon that no unit has yet is there for the editor."""
        used = {(variant.faction, name_key(self._made[key].name)) for variant, key in self._ids.items()}
        for described in self._sheet.descriptions.values():
            if described.weapon and (described.faction, name_key(described.name)) not in used:
                self._gear_id(Option(described.name), described.faction, [])
        named: dict[str, list[str]] = {}
        for gear in (*self._abilities.values(), *self._made.values()):
            named.setdefault(name_key(gear.name), []).append(gear.id)

        def ids(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(key for name in names for key in named.get(name_key(name), ()))

        tied = {}
        for key, gear in self._made.items():
            terms = self._variants[key].terms
            tied[key] = replace(
                gear, requires=ids(terms.requires), excludes=ids(terms.excludes), replaces=ids(terms.replaces)
            )
        return (
            {key: gear for key, gear in tied.items() if key in self._weapon_ids},
            {gear.id: gear for gear in self._abilities.values()},
            {key: gear for key, gear in tied.items() if key not in self._weapon_ids},
        )

    def _with_slot(self, unit: Unit, group: OptionGroup, slot_id: str, faction: str, offered: Counter[str]) -> Unit:
        had = list(self._old.slots[slot_id].options) if slot_id in self._old.slots else []
        keys, prices = [], dict(unit.prices)
        for option in group.options:
            described = self._sheet.descriptions.find(option.name, faction)
            if described and described.per_model and option.price is None and not group.repeatable:
                option = option._replace(per_model=True)
            if described and described.cost is not None:
                option = option._replace(price_unknown=False)
            key = self._gear_id(option, faction, had, option.text, repeat=offered[option.name])
            offered[option.name] += 1
            listed = described.cost if described and not option.default else None
            price = (listed or ZERO) if option.price is None else option.price
            gear = self._made[key]
            if option.price_unknown:
                self._made[key] = replace(gear, cost=None)
            elif key not in self._priced:
                self._priced.add(key)
                self._made[key] = replace(gear, cost=price)
            elif price != gear.cost:
                prices[key] = price
            keys.append(key)
        slot = Slot(
            group.name,
            slot_id,
            group.kind,
            tuple(dict.fromkeys(keys)),
            required=group.required,
            most=group.most,
            per_models=group.per_models,
            repeatable=group.repeatable,
            army_max=group.army_max,
        )
        if slot.army_max:  # it counts the entries that use one slot, so units have to share that
            shared = self._rationed.setdefault(slot.options, slot)
            if replace(shared, id=slot_id, name=slot.name) == slot and shared.id not in unit.slots:
                slot = shared
            names = faction, *(name_key(each.name) for each in group.options)
            note = f"{group.name}: {slot.army_max} per army, whichever unit takes it"
            if self._rationed_names.setdefault(names, slot.id) != slot.id and note not in unit.unread:
                unit = replace(unit, unread=(*unit.unread, note))
        self.slots[slot.id] = slot
        usual = [key for key, each in zip(keys, group.options, strict=True) if each.default and group.kind == "one"]
        defaults = unit.defaults | {slot.id: usual[-1]} if usual else unit.defaults
        return replace(unit, slots=(*unit.slots, slot.id), prices=prices, defaults=defaults)

    def _kept_slot_ids(self, groups: Sequence[OptionGroup], old_slots: list[Slot]) -> dict[int, str]:
        """For each group, by its place, the old slot with most of the same options, or else the same name."""
        pairs = []
        for place, group in enumerate(groups):
            names = {match_key(option.name) for option in group.options}
            for slot in old_slots:
                shared = sum(match_key(self._old.gear[key].name) in names for key in slot.options)
                pairs.append((shared, slot.name == group.name, place, slot.id))
        kept: dict[int, str] = {}
        for shared, same_name, place, slot_id in sorted(pairs, key=lambda pair: pair[:2], reverse=True):
            if (shared or same_name) and place not in kept and slot_id not in kept.values():
                kept[place] = slot_id
        return kept

    def _gear_id(
        self, option: Option, faction: str, had: list[str], text: str = "", is_weapon: bool = False, repeat: int = 0
    ) -> str:
        """`had` is what the unit had in its place, whose id it keeps if it can."""
        described, key = self._sheet.descriptions.find(option.name, faction), match_key(option.name)
        terms = option._replace(name="", price=None, default=False)
        variant = _Variant(key, described.faction if described else "", text, terms, repeat)
        former = self._former_ids.get(key, [])
        kept = (each for each in had if each in former and self._variants.get(each, variant) == variant)
        spare = (each for each in former if each not in self._made)
        gear_id = (
            next(kept, "") or self._ids.get(variant) or next(spare, "") or free_id(option.name, "gear", self._taken)
        )
        self._ids.setdefault(variant, gear_id)
        if gear_id not in self._made:
            gear = Gear(option.name, gear_id, text, per_model=option.per_model, leader=option.leader)
            self._made[gear_id] = self._as_described(gear, described)
            self._variants[gear_id] = variant
        if is_weapon or (described.weapon if described else self._is_a_weapon(option)):
            self._weapon_ids.add(gear_id)
        return gear_id

    def _is_a_weapon(self, option: Option) -> bool:
        """With no sheet to say so, it is one if a unit carries it, or if it takes the place of one."""
        return not option.leader and any(name_key(name) in self._carried for name in (option.name, *option.replaces))

    def _as_described(self, gear: Gear, described: Description | None) -> Gear:
        """What is no weapon gives its unit those of its stats that units have."""
        if described is None:
            return gear
        gear = replace(gear, text=" ".join(filter(None, (described.text, gear.text))), cost=described.cost or ZERO)
        if described.weapon:
            return replace(gear, stats=described.stats)
        sets = {label: text for label, text in described.stats.items() if label in self._sheet.labels}
        others = _in_words({label: text for label, text in described.stats.items() if label not in sets})
        return replace(gear, sets=sets, text=". ".join(filter(None, (others, gear.text))))

    def _make_abilities(self) -> dict[tuple[str, str], Gear]:
        """One for each wording. An ability keeps its id while its text, or failing that its name, stays."""
        wordings = {(rule.name, rule.text): row.faction for row in self._sheet.rows for rule in row.abilities}
        kept = {(gear.name, gear.text): gear for gear in self._old.abilities.values()}
        spare = {gear.name: gear for wording, gear in kept.items() if wording not in wordings}
        found = {}
        for (name, text), faction in wordings.items():
            former = kept.get((name, text)) or spare.pop(name, None)
            gear = Gear(name, former.id if former else free_id(name, "ability", self._taken), text)
            described = self._sheet.descriptions.find(name, faction)
            found[name, text] = (
                gear if text or (described and described.weapon) else self._as_described(gear, described)
            )
        return found


def _in_words(stats: Stats) -> str:
    return ", ".join(f"{label} {text}" for label, text in stats.items())
