"""Prices and stats that players type in, where a book gives none."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Protocol

from builder.engines.native.cards import ready_made
from builder.engines.native.game import Game
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.army import Army
from builder.model.card import Card, Pick
from builder.model.values import amount_text, match_key
from builder.model.wording import count_of


class Memory(Protocol):
    """What this player has typed before, latest first."""

    def typed_choices(self, game_id: str, slot: str) -> tuple[Choice, ...]: ...
    def remember_choice(self, game_id: str, choice: Choice) -> None: ...
    def typed_entries(self, game_id: str, unit_id: str) -> tuple[Entry, ...]: ...
    def remember_entry(self, game_id: str, entry: Entry) -> None: ...


def typed_values(army: Army, game: Game, memory: Memory) -> Iterator[tuple[str, bool]]:
    """A line for each thing typed in, and whether I have other figures for it."""
    holders: dict[tuple[str, Decimal | None, str], list[str]] = {}
    mine: dict[str, tuple[Decimal | None, str] | None] = {}
    assert isinstance(army.roster, Roster)
    for card, entry in zip(army.cards, army.roster.entries, strict=True):
        if card.write_in and (entry.price is not None or entry.stats):
            holders.setdefault((card.name, entry.price, _stats_text(entry.stats)), []).append(card.tag)
            if card.name not in mine:
                mine[card.name] = _my_unit(card, game, memory)
        for pick in (pick for pick in card.picks if pick.source == "typed" and (pick.cost is not None or pick.stats)):
            holders.setdefault((pick.name, pick.cost, pick.stats), []).append(card.tag)
            if pick.name not in mine:
                mine[pick.name] = _my_option(pick, game, memory)
    for (name, price, stats), tags in holders.items():
        line = f"{name} ({', '.join(tags) if len(tags) < 9 else count_of(len(tags), army.entry_noun)}): "
        line += f"typed as {_figures(price, stats)}"
        my_price, my_stats = mine[name] or (None, "")
        other_price = price is not None and my_price is not None and price != my_price
        other_stats = stats != "" and my_stats != "" and stats != my_stats
        disputed = other_price or other_stats
        yield (f"{line}; you have {_figures(my_price, my_stats)}" if disputed else line), disputed


def _my_option(pick: Pick, game: Game, memory: Memory) -> tuple[Decimal | None, str] | None:
    """From my house rules, or failing that from what I last typed under this name."""
    slot, key = game.slots[pick.slot], match_key(pick.name)
    if gear := ready_made(game, slot, pick.name):
        return gear.cost, ""
    typed = memory.typed_choices(game.id, slot.id)
    return next(((each.price, each.stats) for each in typed if match_key(each.name or slot.name) == key), None)


def _my_unit(card: Card, game: Game, memory: Memory) -> tuple[Decimal | None, str] | None:
    typed, key = memory.typed_entries(game.id, card.unit_id), match_key(card.custom_name)
    return next(((each.price, _stats_text(each.stats)) for each in typed if match_key(each.name) == key), None)


def _stats_text(stats: dict[str, str]) -> str:
    return ", ".join(f"{label} {text}" for label, text in sorted(stats.items()))


def _figures(price: Decimal | None, stats: str) -> str:
    return ", ".join(filter(None, ("" if price is None else f"{amount_text(price)} pts", stats)))
