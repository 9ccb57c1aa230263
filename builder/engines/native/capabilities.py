"""What native games can do and others cannot: house rules, typed figures and dice."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from builder.engines.native import edits
from builder.engines.native.choosing.rolling import roll_all, rolled
from builder.engines.native.choosing.typed import Memory, typed_values
from builder.engines.native.game import Game
from builder.engines.native.reading.drift import carry_over
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice, Roster
from builder.engines.native.rulings import unit_rulings
from builder.engines.native.typed_prices import priced_choices
from builder.model.army import Army
from builder.model.controls import Action
from builder.model.values import match_key


@dataclass(frozen=True)
class NativeBook:
    as_written: Game
    as_played: Game
    """With the player's house rules."""

    @property
    def amended(self) -> bool:
        return self.as_played is not self.as_written

    def game_of(self, roster: Roster) -> Game:
        return self.as_written if roster.by_the_book else self.as_played

    def by_the_book(self, roster: Roster) -> Roster:
        return self.played(roster, by_the_book=True) if self.amended else roster

    def played(self, roster: Roster, by_the_book: bool) -> Roster:
        """A unit that only a house rule gives stays in the army, flagged."""
        changed = replace(roster, by_the_book=by_the_book)
        return carry_over(changed, resolve(roster, self.game_of(roster)), self.game_of(changed))

    def rulings(self, unit_id: str) -> list[str]:
        unit = self.as_played.units.get(unit_id)
        return unit_rulings(self.as_played, unit) if unit else []


@dataclass(frozen=True)
class NativeFigures:
    book: NativeBook
    memory: Memory

    def values(self, army: Army) -> dict[str, bool]:
        assert isinstance(army.roster, Roster)
        return dict(typed_values(army, self.book.game_of(army.roster), self.memory))

    def known_prices(self, roster: Roster) -> tuple[Choice, ...]:
        """One priced choice for each name that has been typed into a slot: in this army, or else before."""
        game = self.book.game_of(roster)
        known: dict[tuple[str, str], Choice] = {}
        for slot in (slot for slot in game.slots.values() if slot.kind == "typed"):
            ready = (edits.choice_of(slot, game.gear[option]) for option in slot.options)
            for choice in (*priced_choices(roster, slot.id), *self.memory.typed_choices(game.id, slot.id), *ready):
                if choice.price is not None:
                    known.setdefault((slot.id, match_key(choice.name)), replace(choice, slot=slot.id))
        return tuple(known.values())


@dataclass(frozen=True)
class NativeDice:
    book: NativeBook

    def actions(self, roster: Roster) -> list[Action]:
        game = self.book.game_of(roster)
        return [roll_all(roster, game, slot) for slot in game.slots.values() if slot.kind == "roll"]

    def rolled(self, roster: Roster, tags: Collection[str], chance: Random) -> Roster:
        return rolled(roster, self.book.game_of(roster), tags, chance)
