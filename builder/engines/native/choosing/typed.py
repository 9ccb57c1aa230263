"""Prices and stats that players type in, where a book gives none."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple, Protocol

from builder.engines.native.cards.making import ready_made
from builder.engines.native.game import Game
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.army import Army
from builder.model.card import Card, Pick
from builder.model.values import amount_text, match_key
from builder.model.wording import count_of

_MOST_TAGS = 8


class Memory(Protocol):
    """What this player has typed before, latest first."""

    def typed_choices(self, game_id: str, slot: str) -> tuple[Choice, ...]: ...
    def remember_choice(self, game_id: str, choice: Choice) -> None: ...
    def typed_entries(self, game_id: str, unit_id: str) -> tuple[Entry, ...]: ...
    def remember_entry(self, game_id: str, entry: Entry) -> None: ...


class _Figures(NamedTuple):
    price: Decimal | None = None
    stats: str = ""

    def __str__(self) -> str:
        price = "" if self.price is None else f"{amount_text(self.price)} pts"
        return ", ".join(filter(None, (price, self.stats)))

    def contradict(self, other: "_Figures") -> bool:
        """What either leaves out is not disputed."""
        other_price = self.price is not None and other.price is not None and self.price != other.price
        other_stats = self.stats != "" and other.stats != "" and self.stats != other.stats
        return other_price or other_stats


def typed_values(army: Army, game: Game, memory: Memory) -> Iterator[tuple[str, bool]]:
    """A line for each thing typed in, and whether I have other figures for it."""
    holders: dict[tuple[str, _Figures], list[str]] = {}
    mine: dict[str, _Figures] = {}
    assert isinstance(army.roster, Roster)
    for card, entry in zip(army.cards, army.roster.entries, strict=True):
        if card.write_in and (entry.price is not None or entry.stats):
            holders.setdefault((card.name, _of_entry(entry)), []).append(card.tag)
            if card.name not in mine:
                mine[card.name] = _my_unit(card, game, memory)
        for pick in card.picks:
            if pick.source == "typed" and (pick.cost is not None or pick.stats):
                holders.setdefault((pick.name, _Figures(pick.cost, pick.stats)), []).append(card.tag)
                if pick.name not in mine:
                    mine[pick.name] = _my_option(pick, game, memory)
    for (name, theirs), tags in holders.items():
        held_by = ", ".join(tags) if len(tags) <= _MOST_TAGS else count_of(len(tags), army.entry_noun)
        if theirs.contradict(mine[name]):
            yield f"{name} ({held_by}): typed as {theirs}; you have {mine[name]}", True
        else:
            yield f"{name} ({held_by}): typed as {theirs}", False


def _my_option(pick: Pick, game: Game, memory: Memory) -> _Figures:
    """My figures for a pick: from my house rules, or failing that from what I last typed under this name."""
    slot = game.slots.get(pick.slot)
    if slot is None:  # the pick is on the last known card of a unit that has left the game
        return _Figures()
    if gear := ready_made(game, slot, pick.name):
        return _Figures(gear.cost)
    for choice in memory.typed_choices(game.id, slot.id):
        if match_key(choice.name or slot.name) == match_key(pick.name):
            return _Figures(choice.price, choice.stats)
    return _Figures()


def _my_unit(card: Card, game: Game, memory: Memory) -> _Figures:
    for entry in memory.typed_entries(game.id, card.unit_id):
        if match_key(entry.name) == match_key(card.custom_name):
            return _of_entry(entry)
    return _Figures()


def _of_entry(entry: Entry) -> _Figures:
    return _Figures(entry.price, ", ".join(f"{label} {text}" for label, text in sorted(entry.stats.items())))
