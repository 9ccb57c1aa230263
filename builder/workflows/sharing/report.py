"""What a player wants to know about an opponent's list, as `sortie check` and the window both tell it."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.model.army import Army
from builder.model.engine import AnyEngine, GameInfo
from builder.model.values import amount_text
from builder.workflows.armies.comparison import what_moved
from builder.workflows.armies.opened import Opened, bring_up_to_date, house_rule_lines
from builder.workflows.games.library import Library


class Report(NamedTuple):
    """What a check found, beside the army's own verdict and problems."""

    headline: str
    """The verdict, and whether it owes anything to house rules."""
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
    book: Army | None = None
    """The army without my house rules, where that changes its total or its verdict."""

    @property
    def disputable(self) -> bool:
        """Whether the army breaks the book's rules, whatever the house rules allow."""
        return self.book is not None and not self.book.legal

    def totals(self, army: Army) -> str:
        if self.book is None:
            return army.total_text
        return f"{army.total_text} with your house rules; {self.book.total_text} by the book"

    @property
    def to_note(self) -> dict[str, tuple[str, ...]]:
        """What is worth knowing but is no fault, by title, without the empty ones."""
        titled = {"Typed in by the player": self.typed, "To agree on": self.terms}
        return {title: lines for title, lines in titled.items() if lines}


def report_on(opened: Opened, army: Army, library: Library) -> Report:
    """Checks `army`, which is `opened.army` or what edits have made of it since."""
    sent = opened.sent
    current = bring_up_to_date(sent, library) if sent else opened
    moved = what_moved(sent, current.army) if sent else []
    if sent and sent.total != current.army.total:
        moved.append(f"Total {amount_text(sent.total)} → {amount_text(current.army.total)}")
    figures = current.engine.typed_figures
    typed = figures.values(army) if figures else {}
    theirs = house_rule_lines(sent) if sent else []
    differences = (
        *(f"{line} (theirs → yours)" for line in moved),
        *opened.differences,
        *(line for line, disputed in typed.items() if disputed),
    )
    told = {*moved, *differences, *current.their_house_rules}
    book = _by_the_book(army, current.engine)
    return Report(
        headline=_headline(army, book),
        basis=_basis(army, current.game),
        differences=differences,
        typed=tuple(line for line, disputed in typed.items() if not disputed),
        terms=tuple(dict.fromkeys(_terms(army, theirs))),
        remarks=(*(each for each in current.notices if each not in told), *opened.other_armies),
        checked=current.game is not None,
        book=book,
    )


def kept_by_the_book(opened: Opened, library: Library) -> Opened:
    """An army that was read without house rules, made to stay so among the games that have them."""
    roster = opened.army.roster
    if roster is None or (engine := library.engine_of(roster)) is None or engine.book is None:
        return opened
    return opened._replace(army=engine.resolve(engine.book.by_the_book(roster)), engine=engine)


def _by_the_book(army: Army, engine: AnyEngine) -> Army | None:
    if army.roster is None or engine.book is None or (plain := engine.book.by_the_book(army.roster)) == army.roster:
        return None
    book = engine.resolve(plain)
    return None if (book.total, book.verdict.value) == (army.total, army.verdict.value) else book


def _headline(army: Army, book: Army | None) -> str:
    ours, books = army.verdict, (book or army).verdict
    if ours.value == books.value:
        return ours.title
    if (ours.value, books.value) == ("legal", "illegal"):
        return "Legal only with your house rules"
    if (ours.value, books.value) == ("illegal", "legal"):
        return "Legal by the book, but not with your house rules"
    return f"{ours.title} with your house rules; {books.title.lower()} by the book"


def _basis(army: Army, game: GameInfo | None) -> str:
    if game is None:
        return f"With no data of yours for this {army.game_name} army, only the file's own figures were checked."
    return f"Totalled again with your data for {game.name}."


def _terms(army: Army, their_house_rules: list[str]) -> Iterator[str]:
    roster = army.roster
    if roster and army.limit is None:
        yield "The list names no limit."
    yield from (term.full for term in army.agreed if term.full)
    for card in army.cards:
        for pick in card.picks:
            if pick.source == "chosen":
                yield f"{card.tag} {card.name}: {pick.name} was chosen, not rolled."
    yield from (f"Their house rule: {line}" for line in their_house_rules)
    yield from (f"Your house rule: {line}" for line in house_rule_lines(army) if line not in their_house_rules)
