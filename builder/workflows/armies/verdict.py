"""What a player wants to know about an opponent's list, as `sortie check` and the window both tell it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.cards import ready_made
from builder.engines.native.drift import what_moved
from builder.engines.native.game import Game
from builder.model.army import Army
from builder.model.card import Card, Pick
from builder.model.values import amount_text, match_key
from builder.model.wording import count_of
from builder.workflows import settings
from builder.workflows.armies.opening import SENT_WITH, Opened, bring_up_to_date, house_rule_lines
from builder.workflows.games.library import Library

DIFFERENCES = "Differs from your data"


class Verdict(NamedTuple):
    headline: str
    basis: str
    """What the list was held against."""
    differences: tuple[str, ...]
    """Where the list's prices and stats are not mine."""
    typed: tuple[str, ...]
    """What they typed in, which the game's data cannot confirm."""
    terms: tuple[str, ...]
    """What the list takes as agreed."""
    remarks: tuple[str, ...]
    """Everything else that came up in opening it."""
    checked: bool
    """Whether the game is installed, so that there was data to check against."""

    @property
    def sections(self) -> dict[str, tuple[str, ...]]:
        """The findings by title, without the empty ones."""
        titled = {DIFFERENCES: self.differences, "Typed in by the player": self.typed, "To agree on": self.terms}
        return {title: lines for title, lines in titled.items() if lines}


def verdict(opened: Opened, army: Army, library: Library) -> Verdict:
    """`army` is `opened.army`, or what edits have made of it since."""
    sent = opened.sent
    current = bring_up_to_date(sent, library) if sent else opened
    moved = what_moved(sent, current.army) if sent else []
    if sent and sent.total != current.army.total:
        moved.append(f"Total {amount_text(sent.total)} → {amount_text(current.army.total)}")
    typed = dict(_typed_values(army, current.game)) if current.game else {}
    theirs = house_rule_lines(sent) if sent else []
    differences = (
        *(f"{line} (theirs → yours)" for line in moved),
        *opened.differences,
        *(line for line, disputed in typed.items() if disputed),
    )
    told = {*moved, *differences}
    return Verdict(
        headline=_headline(army, current.game),
        basis=_basis(army, current.game),
        differences=differences,
        typed=tuple(line for line, disputed in typed.items() if not disputed),
        terms=tuple(dict.fromkeys(_terms(army, theirs))),
        remarks=tuple(each for each in current.notices if each not in told and not each.startswith(SENT_WITH)),
        checked=current.game is not None,
    )


def _headline(army: Army, game: Game | None) -> str:
    if not army.legal:
        return "Not legal"
    if game is None:
        return "No faults found"
    return "Legal" if army.total_known else "Legal, as far as its prices are known"


def _basis(army: Army, game: Game | None) -> str:
    if game is None:
        return f"With no data of yours for this {army.game_name} army, only the file's own figures were checked."
    return f"Totalled again with your data for {game.name}."


def _terms(army: Army, their_house_rules: list[str]) -> Iterator[str]:
    roster = army.roster
    if roster and roster.limit is None:
        yield "The list names no limit."
    yield from (term.full for term in army.agreed if term.full)
    for card in army.cards:
        for pick in (pick for pick in card.picks if pick.source == "chosen"):
            yield f"{card.tag} {card.name}: {pick.name} was chosen, not rolled."
    yield from (f"Their house rule: {line}" for line in their_house_rules)
    yield from (f"Your house rule: {line}" for line in house_rule_lines(army) if line not in their_house_rules)


def _typed_values(army: Army, game: Game) -> Iterator[tuple[str, bool]]:
    """A line for each thing typed in, and whether I have other figures for it."""
    holders: dict[tuple[str, Decimal | None, str], list[str]] = {}
    mine: dict[str, tuple[Decimal | None, str] | None] = {}
    for card, entry in zip(army.cards, army.roster.entries if army.roster else (), strict=False):
        if card.write_in and (entry.price is not None or entry.stats):
            holders.setdefault((card.name, entry.price, _stats_text(entry.stats)), []).append(card.tag)
            if card.name not in mine:
                mine[card.name] = _my_unit(card, game)
        for pick in (pick for pick in card.picks if pick.source == "typed" and (pick.cost is not None or pick.stats)):
            holders.setdefault((pick.name, pick.cost, pick.stats), []).append(card.tag)
            if pick.name not in mine:
                mine[pick.name] = _my_option(pick, game)
    for (name, price, stats), tags in holders.items():
        line = f"{name} ({', '.join(tags) if len(tags) < 9 else count_of(len(tags), army.entry_noun)}): "
        line += f"typed as {_figures(price, stats)}"
        my_price, my_stats = mine[name] or (None, "")
        disputed = (None not in (price, my_price) and price != my_price) or bool(
            stats and my_stats and stats != my_stats
        )
        yield (f"{line}; you have {_figures(my_price, my_stats)}" if disputed else line), disputed


def _my_option(pick: Pick, game: Game) -> tuple[Decimal | None, str] | None:
    """From my house rules, or failing that from what I last typed under this name."""
    slot, key = game.slots[pick.slot], match_key(pick.name)
    if gear := ready_made(game, slot, pick.name):
        return gear.cost, ""
    typed = settings.typed_choices(game.id, slot.id)
    return next(((each.price, each.stats) for each in typed if match_key(each.name or slot.name) == key), None)


def _my_unit(card: Card, game: Game) -> tuple[Decimal | None, str] | None:
    typed, key = settings.typed_entries(game.id, card.unit_id), match_key(card.custom_name)
    return next(((each.price, _stats_text(each.stats)) for each in typed if match_key(each.name) == key), None)


def _stats_text(stats: dict[str, str]) -> str:
    return ", ".join(f"{label} {text}" for label, text in sorted(stats.items()))


def _figures(price: Decimal | None, stats: str) -> str:
    return ", ".join(filter(None, ("" if price is None else f"{amount_text(price)} pts", stats)))
