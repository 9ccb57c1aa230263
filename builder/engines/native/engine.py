"""A native game behind the seam."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from builder.engines.native import edits
from builder.engines.native.army_rules.quotas import why_used_up
from builder.engines.native.cards import plain_card
from builder.engines.native.choosing.offers import offers_of
from builder.engines.native.choosing.typed import Memory, typed_values
from builder.engines.native.drift import carry_over
from builder.engines.native.game import Game, Measure
from builder.engines.native.resolve import main_faction, one_of_each, resolve
from builder.engines.native.roster import Choice, Entry, Roster
from builder.engines.native.rulings import unit_rulings
from builder.engines.native.typed_prices import priced_choices
from builder.model.army import Army
from builder.model.card import Card
from builder.model.collection import Collectable
from builder.model.engine import Catalogue, Engine, Offer
from builder.model.roster import BaseEntry
from builder.model.values import ZERO, match_key
from builder.model.wording import count_of

if TYPE_CHECKING:
    from builder.model.controls import Action, Control


class NativeEngine(Engine[Roster]):
    capabilities = ("editing", "suggestions", "house rules")

    def __init__(self, game: Game, memory: Memory, notices: tuple[str, ...] = (), book: Game | None = None) -> None:
        """`game` has its house rules, if any. `book` is then the same game without them."""
        self.game, self.about, self.notices = game, game.info, notices
        self._book, self._memory = book or game, memory
        self._offers: dict[tuple[Measure, bool, bool], list[Offer]] = {}

    def game_of(self, roster: Roster) -> Game:
        return self._book if roster.by_the_book else self.game

    def new(self, faction: str) -> Roster:
        return edits.new_roster(self.game, faction)

    def resolve(self, roster: Roster, earlier: Army | None = None) -> Army:
        same_game = earlier is not None and earlier.terms.by_the_book == roster.by_the_book
        return resolve(roster, self.game_of(roster), earlier if same_game else None)

    def catalogue(self, roster: Roster) -> Catalogue:
        game, terms = self.game_of(roster), (roster.measure, roster.cost_per_entry, roster.by_the_book)
        if terms not in self._offers:
            self._offers[terms] = offers_of(game, roster.measure, roster.cost_per_entry)
        return Catalogue(
            self._offers[terms],
            sources={faction.id: faction.name for faction in game.factions.values()},
            usual_source="" if roster.allies else roster.faction,
            stat_names={spec.label: spec.name for spec in game.stats},
        )

    def add(self, roster: Roster, offer_id: str) -> Roster:
        return edits.add(roster, self.game_of(roster).units[offer_id])

    def form(self, roster: Roster, tag: str) -> list[Control]:
        from builder.engines.native.choosing.forms import entry_form  # only the window needs forms

        return entry_form(roster, roster.entry(tag), self.game_of(roster), self._memory)

    def settings(self, roster: Roster) -> list[Control]:
        from builder.engines.native.choosing.forms import settings_form
        from builder.model.controls import Tick

        controls = settings_form(roster, self.game_of(roster))
        if self._book is not self.game or roster.by_the_book:
            text, change = "Play by the book, without house rules", partial(self._play_by_the_book, roster)
            controls.append(Tick(key="book", name="By the book", text=text, value=roster.by_the_book, change=change))
        return controls

    def by_the_book(self, roster: Roster) -> Roster:
        return roster if self._book is self.game else self._play_by_the_book(roster, True)

    def actions(self, roster: Roster) -> list[Action]:
        from builder.engines.native.choosing.rolling import roll_actions

        return roll_actions(roster, self.game_of(roster))

    def copy_of(self, entry: BaseEntry) -> BaseEntry:
        assert isinstance(entry, Entry)
        rationed = {slot.id for slot in self.game.slots.values() if slot.army_max is not None}
        return replace(entry, choices=tuple(choice for choice in entry.choices if choice.slot not in rationed))

    def preview(self, roster: Roster, offer_id: str) -> Card:
        game = self.game_of(roster)
        return plain_card(game, game.units[offer_id], roster)

    def objection(self, army: Army, offer: Offer) -> str:
        if isinstance(army.roster, Roster):
            game = self.game_of(army.roster)
            unit, faction = game.units.get(offer.id), main_faction(army.roster, game)
            if unit and (used_up := why_used_up(unit, offer.cost or ZERO, army, faction, game)):
                return used_up
        return super().objection(army, offer)

    def rulings(self, unit_id: str) -> list[str]:
        unit = self.game.units.get(unit_id)
        return unit_rulings(self.game, unit) if unit else []

    def carry_over(self, roster: Roster, before: Army) -> Roster:
        return carry_over(roster, before, self.game_of(roster))

    def typed_values(self, army: Army) -> dict[str, bool]:
        assert isinstance(army.roster, Roster)
        return dict(typed_values(army, self.game_of(army.roster), self._memory))

    def known_prices(self, roster: Roster) -> tuple[Choice, ...]:
        """One priced choice for each name that has been typed into a slot: in this army, or else before."""
        game = self.game_of(roster)
        known: dict[tuple[str, str], Choice] = {}
        for slot in (slot for slot in game.slots.values() if slot.kind == "typed"):
            ready = (edits.choice_of(slot, game.gear[option]) for option in slot.options)
            for choice in (*priced_choices(roster, slot.id), *self._memory.typed_choices(game.id, slot.id), *ready):
                if choice.price is not None:
                    known.setdefault((slot.id, match_key(choice.name)), replace(choice, slot=slot.id))
        return tuple(known.values())

    def write_ins(self) -> list[str]:
        return [unit.name for unit in self.game.write_ins.values()]

    def collectables(self, faction: str) -> list[Collectable]:
        units = (self.game.factions[faction].units if faction else self.game.write_ins).values()
        each = {size: f"{count_of(size, self.game.model_noun)} each" for size in {unit.size for unit in units} - {1}}
        return [Collectable(unit.id, unit.name, unit.symbol, each.get(unit.size, unit.section)) for unit in units]

    def one_of_each(self, faction: str = "") -> Army:
        return one_of_each(self.game, faction)

    def _play_by_the_book(self, roster: Roster, wanted: bool) -> Roster:
        """A unit that only a house rule gives stays in the army, flagged."""
        return self.carry_over(replace(roster, by_the_book=wanted), self.resolve(roster))
