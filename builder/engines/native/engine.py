"""A native game behind the seam."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import partial

from builder.engines.native import edits
from builder.engines.native.army_rules.quotas import army_quotas, budgets_of, counted, why_used_up
from builder.engines.native.capabilities import NativeBook, NativeDice, NativeFigures
from builder.engines.native.cards.making import plain_card
from builder.engines.native.choosing.forms import entry_form, settings_form
from builder.engines.native.choosing.loadouts import loadouts
from builder.engines.native.choosing.offers import offer_of
from builder.engines.native.choosing.typed import Memory
from builder.engines.native.choosing.words import drafted, vocabulary_of
from builder.engines.native.game import Game, Measure
from builder.engines.native.reading.drift import carry_over
from builder.engines.native.resolve import main_faction, one_of_each, resolve
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army
from builder.model.card import Card
from builder.model.collection import Collectable
from builder.model.controls import Control, Tick
from builder.model.drafts import Draft, Vocabulary, Word
from builder.model.edits import append, tag_prefix
from builder.model.engine import Catalogue, Engine, Offer
from builder.model.groups import Budget
from builder.model.quotas import Counted, Quota
from builder.model.roster import Terms
from builder.model.values import ZERO
from builder.model.wording import count_of


class NativeEngine(Engine[Roster]):
    book: NativeBook
    typed_figures: NativeFigures

    units_at_hand = True

    def __init__(self, game: Game, memory: Memory, notices: tuple[str, ...] = (), book: Game | None = None) -> None:
        """`game` has its house rules, if any. `book` is then the same game without them."""
        self.game, self.about, self.notices = game, game.info, notices
        self.book = NativeBook(book or game, game)
        self.typed_figures, self.dice = NativeFigures(self.book, memory), NativeDice(self.book)
        self.add_gone = _add_gone
        self._memory = memory
        self._offers: dict[tuple[Measure, bool, bool], list[Offer]] = {}

    def game_of(self, roster: Roster) -> Game:
        return self.book.game_of(roster)

    def apart(self) -> "NativeEngine":
        twin = copy(self)
        twin._offers = {}
        return twin

    def new(self, faction: str) -> Roster:
        return edits.new_roster(self.game, faction)

    def resolve(self, roster: Roster, earlier: Army | None = None) -> Army:
        same_game = earlier is not None and earlier.terms.by_the_book == roster.by_the_book
        return resolve(roster, self.game_of(roster), earlier if same_game else None)

    def catalogue(self, roster: Roster) -> Catalogue:
        game, terms = self.game_of(roster), (roster.measure, roster.cost_per_entry, roster.by_the_book)
        if terms not in self._offers:
            self._offers[terms] = [offer_of(game, unit, roster) for unit in game.units.values()]
        return Catalogue(
            self._offers[terms],
            sources={faction.id: faction.name for faction in game.factions.values()},
            usual_source="" if roster.allies else roster.faction,
            stat_names={spec.label: spec.name for spec in game.stats},
            echoed_stats=tuple(spec.label for spec in game.stats if spec.shows),
        )

    def add(self, roster: Roster, offer_id: str) -> Roster:
        return edits.add(roster, self.game_of(roster).units[offer_id])

    def loadouts(self, roster: Roster, offer_id: str, equip: bool) -> Iterable[Entry]:
        game = self.game_of(roster)
        unit = game.units[offer_id]
        asks = any(game.slots[slot].kind == "typed" for slot in unit.slots)
        typed = self.typed_figures.known_prices(roster) if asks else ()
        return () if unit.write_in else loadouts(unit, game, equip, typed)

    def quotas(self, roster: Roster) -> list[Quota]:
        game = self.game_of(roster)
        faction = main_faction(roster, game)
        on_offer = [unit for unit in game.units.values() if roster.allies or faction in ("", unit.faction_id)]
        return list(army_quotas(resolve(roster, game), roster, faction, game, on_offer))

    def budgets(self, army: Army) -> list[Budget]:
        roster = army.roster
        if not isinstance(roster, Roster) or not (game := self.game_of(roster)).categories:
            return []
        return list(budgets_of(army, main_faction(roster, game), game))

    def counted(self, roster: Roster, quota: Quota) -> Counted:
        return counted(quota, roster, self.game_of(roster))

    def form(self, roster: Roster, tag: str) -> list[Control]:
        return entry_form(roster, roster.entry(tag), self.game_of(roster), self._memory)

    def settings(self, roster: Roster) -> list[Control]:
        controls = settings_form(roster, self.game_of(roster))
        if self.book.amended or roster.by_the_book:
            text, change = "Play by the book, without house rules", partial(self.book.played, roster)
            controls.append(Tick(key="book", name="By the book", text=text, value=roster.by_the_book, change=change))
        return controls

    def vocabulary(self, roster: Roster, offer_id: str) -> Vocabulary:
        game = self.game_of(roster)
        return vocabulary_of(game.units[offer_id], game)

    def choose(self, roster: Roster, tag: str, draft: Draft) -> tuple[Roster, tuple[Word, ...]]:
        entry, unused = drafted(roster.entry(tag), draft, self.game_of(roster))
        return replace(roster, entries=tuple(entry if each.tag == tag else each for each in roster.entries)), unused

    def agree(self, roster: Roster, terms: Terms, measure: str = "") -> Roster:
        counted = (each for each in self.game.measures if self.game.measure_noun(each) == measure)
        return replace(roster, measure=next(counted, "points"), **terms._asdict())

    def copy_of(self, roster: Roster, tag: str) -> Entry:
        entry = roster.entry(tag)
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

    def carry_over(self, roster: Roster, before: Army) -> Roster:
        return carry_over(roster, before, self.game_of(roster))

    def collectables(self, faction: str) -> list[Collectable]:
        units = (self.game.factions[faction].units if faction else self.game.write_ins).values()
        each = {size: f"{count_of(size, self.game.model_noun)} each" for size in {unit.size for unit in units} - {1}}
        return [
            Collectable(unit.id, unit.name, unit.symbol, unit.section)
            if unit.max_size
            else Collectable(unit.id, unit.name, unit.symbol, each.get(unit.size, unit.section), by_model=False)
            for unit in units
        ]

    def one_of_each(self, faction: str = "") -> Army:
        return one_of_each(self.game, faction)


def _add_gone(roster: Roster, card: Card) -> Roster:
    return append(roster, Entry("", card.unit_id, last_known=card), tag_prefix(card.unit_name))
