"""Sets another builder's profiles as a table or as paragraphs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from builder.engines import model_words as words
from builder.model.card import Profile, Rule
from builder.model.markup import escaped, plain, plain_value
from builder.model.values import Stats, match_key

FITS_A_BOX = 9
FITS_A_CELL = 36
_FITS_A_LINE = 70
_LONGEST_LIST = 160
_BLANK = ("", "-", "–", "—")
_ONLY_A_FIGURE = re.compile(
    r"(?i)(?:this (?:model|unit)|(?:all )?models in this unit) ha(?:s|ve) an? (\d\S{0,3}) ([a-z]+(?: [a-z]+)?)\.?"
)


def as_table(rows: Sequence[Profile]) -> tuple[list[Profile], list[Rule]]:
    """The rows without their empty columns, and rules made of any column of sentences, which would squeeze the rest."""
    cells = [plain_stats(row.stats) for row in rows]
    labels = dict.fromkeys(label for values in cells for label in values)  # rows may have them in different orders
    filled = {label for values in cells for label, text in values.items() if not _is_empty(label, text)}
    wordy = {
        label
        for values in cells
        for label, text in values.items()
        if is_prose(text) or (words.is_a_note(label) and len(values) > 1)
    }
    terse = filled - wordy
    table, rules = [], []
    for row, values in zip(rows, cells, strict=True):
        if moved := {label: text for label, text in row.stats.items() if label in wordy and text not in _BLANK}:
            rules.append(replace(_prose(row.name, moved, labelled=len(wordy) > 1), group=row.group))
        table.append(
            replace(row, stats={label: values[label] for label in labels if label in values and label in terse})
        )
    return table, rules


def as_paragraph(profile: Profile) -> Rule:
    """The profile's values run on, under its name and whatever the name of its kind adds to that."""
    filled = {label: text for label, text in profile.stats.items() if text not in _BLANK}
    labelled = len(filled) > 1 or any(len(text) <= FITS_A_BOX for text in plain_stats(filled).values())
    rule = _prose(profile.name, filled, labelled)
    if figure := _ONLY_A_FIGURE.fullmatch(rule.text):
        value, meaning = figure.groups()
        same = match_key(meaning) in match_key(rule.name)
        rule = Rule(rule.name.partition(" (")[0], value) if same else Rule(rule.name, f"{meaning} {value}")
    kind = words.without_filler(profile.group)
    if rule.is_figure:
        rule = Rule(rule.name, rule.text.replace(":", ""))
    elif kind and not rule.name.endswith(")") and match_key(kind) not in match_key(rule.name):
        rule = replace(rule, name=f"{rule.name} ({kind})")
    return replace(rule, group=profile.group, source=profile)


def starred_figure(rule: Rule) -> Rule | None:
    """`5+*`, for a rule that gives the figure in its name only under some condition. The rule itself says which."""
    figure = _ONLY_A_FIGURE.match(rule.text)
    if figure is None or match_key(figure[2]) not in match_key(rule.name):
        return None
    return Rule(rule.name, f"{figure[1]}*", group=rule.group)


def as_rule(name: str, source: str) -> Rule:
    text = plain(source)
    return Rule(name, text, markup="" if text == source else source)


def plain_stats(stats: Stats) -> Stats:
    return {label: plain_value(text) for label, text in stats.items()}


def is_prose(text: str) -> bool:
    """Whether the text is too long for a cell. A list of keywords can wrap there."""
    if text.endswith("."):
        return "\n" in text or len(text) > FITS_A_CELL
    is_list = ". " not in text and text.count(", ") * 25 > len(text)
    return "\n" in text or len(text) > (_LONGEST_LIST if is_list else _FITS_A_LINE)


def _is_empty(label: str, text: str) -> bool:
    """Whether a cell says nothing. A dash is a figure's value, but no text."""
    return not text or (text in _BLANK and words.only_introduces(label))


def _prose(name: str, stats: Stats, labelled: bool) -> Rule:
    """The values run on as sentences. Each is read for markup alone, so that a star in one never pairs with another."""
    texts, markups = [], []
    long_texts = [label for label, source in stats.items() if len(source) > FITS_A_CELL]
    for number, (label, source) in enumerate(stats.items(), 1):
        text = plain_value(source)
        stop = "" if number == len(stats) or text.rstrip('"”').endswith((".", "!", "?")) else "."
        markup = source if text != source else escaped(text)
        needless = words.only_introduces(label) and (number == 1 or long_texts == [label])
        if labelled and not needless:
            text = f"{label}: {text}"
            markup = f"<i>{escaped(label)}:</i>{_space_before(markup)}{markup}"
        texts.append(text + stop)
        markups.append(markup + stop)
    text, markup = " ".join(texts), " ".join(markups)
    return Rule(name, text, markup="" if markup == escaped(text) else markup)


def _space_before(markup: str) -> str:
    """A heading or a table must start a line."""
    return "\n" if markup.startswith(("#", "|")) else " "
