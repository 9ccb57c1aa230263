"""Reads the tree of a roster of any format from 1.14 to 2.03, within limits."""

import re
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from typing import Any

from builder.engines.battlescribe.cards.selections import (
    Costs,
    ForeignRoster,
    Selection,
    numbered_labels,
    summed,
    tidied,
)
from builder.engines.battlescribe.rosters.containers import NOT_ROSTERS
from builder.engines.battlescribe.trees import TEXT, Tree
from builder.model.card import Profile, Rule
from builder.model.errors import SortieError
from builder.model.values import LARGEST_AMOUNT, LONGEST_NAME, MOST_ENTRIES, ZERO

MOST_SELECTIONS = 50_000
MOST_IN_AN_ENTRY = 2000


_NEWEST_MAJOR_FORMAT = 2
_NO_CATEGORY = ("", "(No Category)", "Uncategorised")


class RosterParser:
    def __init__(self, tree: Any, file: str) -> None:
        roots = tree if isinstance(tree, dict) else {}
        for root, what in NOT_ROSTERS.items():
            if root in roots:
                raise SortieError(f"is {what}, not a roster", file)
        roster = roots.get("roster")
        if not isinstance(roster, dict) or not roster.keys() & {"forces", "gameSystemId", "battleScribeVersion"}:
            raise SortieError("is not a roster from Sortie, BattleScribe or New Recruit", file)
        self._roster, self._file = roster, file
        self._cost_names: dict[str, str] = {}
        self._selections = 0
        self._spent = ZERO
        self._counted = 0
        self._old_categories: dict[str, str] = {}

    def parse(self) -> ForeignRoster:
        roster = self._roster
        version = self._text(roster, "battleScribeVersion")
        if (major := re.match(r"\d{1,4}", version)) and int(major[0]) > _NEWEST_MAJOR_FORMAT:
            raise SortieError(f"is in BattleScribe format {version[:10]}; Sortie reads 1.14 to 2.03", self._file)
        stated, limits = self._costs(roster), self._costs(roster, "costLimits", "pointsLimit")
        links = self._list(roster, "catalogueLinks")
        for category in (category for link in links for category in self._list(link, "categories")):
            self._old_categories[self._text(category, "categoryId")] = self._text(category, "name")
        forces = list(self._forces(roster, self._text(links[0], "catalogueName") if links else ""))
        forces[0].name, forces[0].costs = "", {}
        if sum(len(force.children) for force in forces) > MOST_ENTRIES:
            raise SortieError(f"has more than the limit of {MOST_ENTRIES:,} entries", self._file)
        name, game = " ".join(self._typed(roster, "name").split()), self._text(roster, "gameSystemName")
        limits = {key: limit for key, limit in limits.items() if limit > 0}
        cost_ids = {cost_name: type_id for type_id, cost_name in self._cost_names.items()}
        return ForeignRoster(name, game, stated, limits, forces, self._id(roster, "gameSystemId"), cost_ids)

    def _forces(self, tree: Tree, faction: str, within: Selection | None = None) -> Iterator[Selection]:
        force = self._common(tree)
        force.name = force.name or self._text(tree, "forceTypeName")
        force.faction = self._text(tree, "catalogueName") or faction
        force.catalogue_id, force.within = self._id(tree, "catalogueId"), within
        force.costs = self._costs(tree, old_key="")
        force.children = [self._selection(each) for each in self._list(tree, "selections")]
        for category in self._list(tree, "categories"):  # until format 2.00, selections were filed under these
            role = self._text(category, "name")
            force.children += [self._selection(each, role) for each in self._list(category, "selections")]
        for entry in force.children:
            if sum(1 + len(each.profiles) for each in entry.walk()) > MOST_IN_AN_ENTRY:
                cause = f"{entry.name[:40]} has more than the limit of {MOST_IN_AN_ENTRY:,} selections and profiles"
                raise SortieError(cause, self._file)
        yield force
        for inner in self._list(tree, "forces"):
            yield from self._forces(inner, force.faction, force)

    def _selection(self, tree: Tree, role: str = "") -> Selection:
        self._selections += 1
        if self._selections > MOST_SELECTIONS:
            raise SortieError(f"has more than the limit of {MOST_SELECTIONS:,} selections", self._file)
        selection = self._common(tree)
        selection.kind, selection.costs = self._text(tree, "type"), self._costs(tree)
        selection.number = max(int(self._amount(tree.get("number", 1), f"the number of {selection.name}")), 0)
        self._counted += selection.number
        if self._counted >= LARGEST_AMOUNT:
            raise SortieError(f"its numbers come to more than the limit of {LARGEST_AMOUNT:,}", self._file)
        categories = self._list(tree, "categories")
        primary = [self._text(each, "name") for each in categories if _is_true(each.get("primary"))]
        roles = (*primary, role, self._old_categories.get(self._text(tree, "categoryId"), ""))
        selection.role = next((each for each in roles if each not in _NO_CATEGORY), "")
        selection.keywords = [name for each in categories if (name := self._text(each, "name")) not in _NO_CATEGORY]
        selection.children = [self._selection(each) for each in self._list(tree, "selections")]
        return selection

    def _common(self, tree: Tree) -> Selection:
        holders = (tree, *self._list(tree, "categories"))
        profiles, rules = self._shown(holders, "profiles"), self._shown(holders, "rules")
        return Selection(
            self._text(tree, "name"),
            path=self._id(tree, "entryId"),
            custom_name=" ".join(self._typed(tree, "customName").split()),
            notes=self._typed(tree, "customNotes", lines=True).strip(),
            profiles=[self._profile(each) for each in profiles],
            rules=[Rule(self._text(each, "name"), self._text(each, "description", lines=True)) for each in rules],
        )

    def _shown(self, holders: tuple[Tree, ...], key: str) -> list[Tree]:
        return [each for holder in holders for each in self._list(holder, key) if not _is_true(each.get("hidden"))]

    def _profile(self, tree: Tree) -> Profile:
        stats = numbered_labels(
            [
                (self._text(each, "name"), self._text(each, "value", lines=True) or self._text(each, TEXT, lines=True))
                for each in self._list(tree, "characteristics")
            ]
        )
        group = self._text(tree, "typeName") or self._text(tree, "profileTypeName") or self._text(tree, "type")
        return Profile(group.rstrip(":"), self._text(tree, "name"), stats)

    def _costs(self, tree: Tree, key: str = "costs", old_key: str = "points") -> Costs:
        """The costs by display name. The first name that a cost type is given stands for it throughout."""
        found = [{"points": self._amount(tree[old_key], "a cost")}] if old_key in tree else []
        for cost in self._list(tree, key):
            name = self._text(cost, "name")
            type_id = self._id(cost, "typeId") or self._id(cost, "costTypeId") or name
            name = self._cost_names.setdefault(type_id, name or type_id)
            found.append({name: self._amount(cost.get("value", 0), f"the cost in {name}")})
        costs = summed(found)
        if tree is not self._roster:
            self._spent += sum(map(abs, costs.values()))
        if max([self._spent, *map(abs, costs.values())]) > LARGEST_AMOUNT:
            raise SortieError(f"its costs come to more than the limit of {LARGEST_AMOUNT:,}", self._file)
        return costs

    def _amount(self, value: Any, what: str) -> Decimal:
        try:
            amount = round(Decimal(str(value)), 4)
            if abs(amount) <= LARGEST_AMOUNT:
                return Decimal(f"{amount.normalize():f}")
        except InvalidOperation:
            pass
        raise SortieError(f"{what[:80]} should be a number up to {LARGEST_AMOUNT:,}, not '{value!s:.20}'", self._file)

    def _list(self, tree: Tree, key: str) -> list[Tree]:
        items = tree.get(key) or []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise SortieError(f"is not a roster as New Recruit exports it: '{key}' should be a list", self._file)
        return items

    def _id(self, tree: Tree, key: str) -> str:
        """An id as text, though JSON gives one that looks like a number as a number."""
        value = tree.get(key)
        if not isinstance(value, str | int | Decimal):
            return ""
        return str(value)[:LONGEST_NAME].encode(errors="replace").decode()

    def _text(self, tree: Tree, key: str, lines: bool = False) -> str:
        """What the game's data wrote, tidied."""
        return tidied(self._typed(tree, key, lines), lines)

    def _typed(self, tree: Tree, key: str, lines: bool = False) -> str:
        """Text as it stands, for what the player typed: a `#` or a `*` there is no markup."""
        value = tree.get(key)
        if value is None or isinstance(value, list | dict):
            return ""
        text = str(value).encode(errors="replace").decode()  # JSON can spell half a surrogate pair
        if len(text) > LONGEST_NAME and not lines:  # a name is repeated on every card below it
            raise SortieError(f"a {key} is longer than the limit of {LONGEST_NAME:,} characters", self._file)
        return text


def _is_true(value: Any) -> bool:
    return str(value).lower() in ("true", "1")
