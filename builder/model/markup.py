"""The Markdown that BattleScribe data carries in its rules: headings, emphasis and tables.

A CommonMark parser would misread it. Its marks overlap and enclose spaces, and `>30`, `<Legion>` and `2*D6` are text.
So only a mark that is beyond doubt counts here, and everything else stays as it was written.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class Subheading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Table(NamedTuple):
    head: tuple[Paragraph, ...]
    rows: tuple[tuple[Paragraph, ...], ...]
    """Each row is as long as the head."""


Passage = Subheading | Paragraph | Table

_ANY_MARK = re.compile(r"[*_^<#|]")
_LINE_BREAK = re.compile(r"<br ?/?>")
_UNSHOWN = re.compile(r"\^\^|</?(?:u|ins)>")  # small capitals and underlining
_HEADING = re.compile(r"^#{1,6} (?=.)")
_UNDER_A_HEAD = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
_WORD = re.compile(r"[^\W\d_]{3}")
_STRONG = re.compile(r"(?:(?<!\S)\*\*|(?<![\d+*])\*\*(?=\S))([*\s]?[^*\s].*?\*?)\*\*")
_SLANTED = re.compile(r"(?<![\w*+\"])\*(?!\s)([^*]+)(?<![\s\d+])\*(?![\w*])|(?<!\w)_(?!\s)([^_]+)(?<!\s)_(?!\w)")
_UNPAIRED = re.compile(r"\*{2,3}(?=[^\W\d_])")
_TAG = re.compile(r"<(/?)(b|strong|i|em)>")
_STAR = "&ast;"
_LONGEST_MARKED_LINE = 5000
_MOST_BARS = 21
"""Twenty columns. Short rows are filled out, so a wider head could make a small file vast."""


@lru_cache(maxsize=1024)
def passages(markup: str) -> tuple[Passage, ...]:
    lines = [each.strip() for line in markup.split("\n") for each in _broken(line)]
    found: list[Passage] = []
    for barred, group in groupby(lines, lambda line: "|" in line):
        block = [line for line in group if line]
        if barred and len(block) > 1 and _UNDER_A_HEAD.fullmatch(block[1]) and block[0].count("|") <= _MOST_BARS:
            found.append(_table([block[0], *block[2:]]))
        else:
            pieces = (piece.strip() for line in block for piece in _LINE_BREAK.split(line))
            found += _prose([piece for piece in pieces if piece and not _UNDER_A_HEAD.fullmatch(piece)])
    return tuple(found)


def plain(markup: str) -> str:
    """The same words with no marks. A table's cells are parted by bars."""
    if not _ANY_MARK.search(markup):
        return markup
    lines = []
    for passage in passages(markup):
        if isinstance(passage, Table):
            lines += [" | ".join(cell.text for cell in row) for row in (passage.head, *passage.rows)]
        else:
            lines.append(passage.text)
    return "\n".join(lines)


def plain_value(markup: str) -> str:
    """A name or a stat with no marks. One with no word in it, such as `**` or `*2*`, is never markup."""
    return plain(markup) if _WORD.search(markup) or "^^" in markup else markup


def escaped(text: str) -> str:
    """Markup that shows the text's stars as they are."""
    return text.replace("*", _STAR)


def _broken(line: str) -> list[str]:
    """A line, parted at each `<br>`, unless it may be one row of a table, whose breaks lie inside its cells."""
    pieces = [piece.strip() for piece in _LINE_BREAK.split(line)]
    starts_a_row = any(
        _UNDER_A_HEAD.fullmatch(after) or (after.startswith("|") and (before.endswith("|") or "|" not in before))
        for before, after in pairwise(pieces)
    )
    return [line] if "|" in line and not starts_a_row else pieces


def _prose(lines: list[str]) -> Iterator[Passage]:
    """Headings and paragraphs. Emphasis may run over several lines, up to the next heading."""
    for is_heading, group in groupby(lines, lambda line: bool(_HEADING.match(line))):
        if is_heading:
            yield from (Subheading(_paragraph(_HEADING.sub("", line)).text) for line in group)
            continue
        spans: list[Span] = []
        for span in _paragraph("\n".join(group)).spans:
            *ended, rest = span.text.split("\n")
            for text in ended:
                yield Paragraph((*spans, span._replace(text=text)) if text else tuple(spans))
                spans = []
            if rest:
                spans.append(span._replace(text=rest))
        yield Paragraph(tuple(spans))


def _table(lines: list[str]) -> Table:
    rows = [[cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")] for line in lines]
    columns = len(rows[0])
    fitted = []
    for row in rows:
        cells = [*row[: columns - 1], " | ".join(row[columns - 1 :])]
        fitted.append(tuple(map(_cell, cells + [""] * (columns - len(cells)))))
    return Table(fitted[0], tuple(fitted[1:]))


def _cell(written: str) -> Paragraph:
    text = " ".join(piece.strip() for piece in _LINE_BREAK.split(written)).strip()
    return _paragraph(text) if text.strip("*") else Paragraph((Span(text),))


def _paragraph(text: str) -> Paragraph:
    lines = _UNSHOWN.sub("", text).split("\n")
    tagged = "\n".join(_STRONG.sub(r"<b>\1</b>", line) if len(line) <= _LONGEST_MARKED_LINE else line for line in lines)
    tagged = _UNPAIRED.sub("", _SLANTED.sub(r"<i>\1\2</i>", tagged))
    return Paragraph(tuple(_spans(tagged.replace(_STAR, "*"))))


def _spans(tagged: str) -> Iterator[Span]:
    bold = italic = False
    start = 0
    for tag in _TAG.finditer(tagged):
        if tag.start() > start:
            yield Span(tagged[start : tag.start()], bold, italic)
        start = tag.end()
        if tag[2] in ("b", "strong"):
            bold = not tag[1]
        else:
            italic = not tag[1]
    if start < len(tagged):
        yield Span(tagged[start:], bold, italic)
