"""A list as organisers ask for it: a header between rows of plus signs, numbered characters, models and wargear."""

from collections.abc import Iterator

from builder.exports.lists import game_words, labels
from builder.exports.lists.writer import ListWriter, Row
from builder.model.card import Card

_RULE = "+" * 47


def tournament_text(writer: ListWriter, data: str) -> str:
    """`data` says what the army was checked against."""
    blocks = [
        (heading, sorted(cards, key=lambda card: (not card.on_the_table, not _is_character(card, writer))))
        for heading, cards in writer.blocks(by_section=False)
    ]
    cards = [card for _, section in blocks for card in section]
    characters = (card for card in cards if _is_character(card, writer))
    numbers = {card.tag: f"Char{number}: " for number, card in enumerate(characters, 1)}

    lines = [_RULE, *(f"+ {row}".rstrip() for row in _header(writer, cards, numbers, data)), _RULE]
    for heading, section in blocks:
        lines += ["", heading] if heading else []
        above: object = None
        for card in section:
            entry = writer.entry_lines([card], lead=f"{numbers.get(card.tag, '')}{card.size}x" if card.size else "")
            entry[1:1] = writer.model_lines(card)
            # One-line entries of a kind stand together. A gap sets off every other.
            kind = card.tag if len(entry) > 1 else (card.tag in numbers, card.on_the_table)
            lines += entry if kind == above or (heading and above is None) else ["", *entry]
            above = kind
    if order := writer.order(cards):
        lines += ["", *map(str, order)]
    return "\n".join(lines) + "\n"


def _is_character(card: Card, writer: ListWriter) -> bool:
    keywords = (word for rule in card.rules if rule.kind == "fact" for word in rule.text.split(","))
    return card.on_the_table and bool(
        card.rank or game_words.mark_a_character([card.section, *keywords]) or _commands(card, writer)
    )


def _commands(card: Card, writer: ListWriter) -> list[str]:
    return [each.name for each in writer.chosen(card) if game_words.names_a_commander(each.name)]


def _header(writer: ListWriter, cards: list[Card], numbers: dict[str, str], data: str) -> Iterator[Row]:
    army = writer.army
    if army.name:
        yield Row(labels.IN_TOURNAMENTS[labels.NAME], writer.phrase(army.name))
    for label, value in writer.headers():
        if label == labels.TOTAL:
            yield from _settings(writer, cards)
        if label != labels.VERDICT:
            yield Row(labels.IN_TOURNAMENTS.get(label, label.upper()), value)
    yield Row("", "")

    units = [card for card in cards if card.on_the_table]
    titles = {card.tag: f"{numbers.get(card.tag, f'{card.tag} ')}{writer.escaped(card.unit_name)}" for card in units}
    for card in units:
        for rank in filter(None, _commands(card, writer) or [card.rank]):
            yield Row(_label(rank, writer), titles[card.tag])
    for card in units:
        for name, groups, _ in writer.chosen(card):
            if label := game_words.honour_label(groups):
                yield Row(_label(label, writer), f"{writer.escaped(name)} (on {titles[card.tag]})")
    yield Row("NUMBER OF UNITS", str(len(units)))
    yield Row(labels.VERDICT.upper(), writer.escaped(labels.verdict_text(army.verdict) or army.verdict.title))
    yield Row(labels.DATA.upper(), writer.escaped(data))


def _settings(writer: ListWriter, cards: list[Card]) -> Iterator[Row]:
    for card in (card for card in cards if not card.on_the_table):
        chosen = [name if count == 1 else f"{count}x {name}" for name, _, count in writer.chosen(card)]
        if chosen and not game_words.names_a_switch(card.unit_name):
            yield Row(_label(card.unit_name, writer), writer.escaped(", ".join(chosen)))


def _label(words: str, writer: ListWriter) -> str:
    """A label from the game's data, which must not pass for one of those that are read back."""
    label = words.upper()
    is_taken = label in (*labels.IN_TOURNAMENTS.values(), labels.DATA.upper())
    return writer.quoted(label) if is_taken else writer.phrase(label)
