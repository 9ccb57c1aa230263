"""Splits a list into lines, and takes off what chat, forums and editors put around the words."""

import re
from typing import NamedTuple

from builder.exports.lists.escapes import mask
from builder.model.errors import SortieError

MOST_CHARACTERS = 3_000_000
MOST_LINES = 60_000
LONGEST_LINE = 20_000

_SPACE = re.compile(r"[ \t\xa0|]+")
_INVISIBLE = " \u200b\u200e\u200f\u2060\ufeff\u202a\u202c"
_FORUM_CODE = re.compile(r"(?i)\[/?(?:b|i|u|list|code|quote|size|colou?r|center|spoiler|li|ul|ol)(?:=[^\[\]]*)?\]")
_CHAT_SENDER = re.compile(r"(?i)^\[(?:[\d/.-]{3,10},? )?\d\d?:\d\d[\d:/., apm]{0,16}\] [^:]{1,40}: ")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?![\s*_])([^*_`]+)\1(?![*_`])")
_MARKDOWN = re.compile(r"(?m)^(?:- )?(?:\d+x )?\*\*")
_BULLET = re.compile(r"[-*+>] |-> |--(?=\w)|\.{1,4} |\[[*x ]\] ?|[•◦▪●○·‣⁃–—►→\uf0b7] ?|[-*+>](?=[^\W\d]|\d+ ?[x×] )")
_INNER_BULLETS = "◦○"
_NUMBERING = re.compile(r"\d{1,4}[.)](?!\d) ?|#\d{1,4}[.:]? |(?i:char)\d{1,3}: ")
_DOUBTFUL_NUMBERING = re.compile(r"(\d{1,4})(?: [-–—]|:) ")
_HEADING = re.compile(r"#+|//|~~|[=+]{2,}|-{3,}|--(?!\w)|([+=]) (?=[^+=]+ \1(?: [(\[].*)?$)")
_FRAME = re.compile(r"(?<!\S)(?:\+{2,}|={2,})|[+=]+(?= [(\[]|$)")
_PRICE_COLUMN = re.compile(r"(?i)(?<=[^\s|]) ?\| ?(\d[\d,.]* ?(?:pts?|points)) ?(?:\| ?(?=[^\s|])|$)")
_DECORATION = re.compile(r"[-=_*~#+>:.–—─━═ ]*|```\w*")
_LABELLED = re.compile(r"([^:=]{1,80}?) ?[:=] ?(.*)")


class Line(NamedTuple):
    number: int
    text: str
    """Its words, with the signs that are quoted or escaped masked. See escapes.py."""
    listed: bool = False
    """Whether it had a bullet or a running number."""
    heading: bool = False
    """Whether it was marked as a heading or a comment."""
    set_apart: bool = False
    """Whether it was emphasised, or is followed by a gap or a rule."""
    bullets: int = 0
    indent: int = 0
    cells: tuple[str, ...] = ()
    """Its parts, where it had bars between them."""

    @property
    def indented(self) -> bool:
        return self.indent > 0

    def is_below(self, other: "Line") -> bool:
        """Whether it is set deeper than the other, as a part of it."""
        return self.indent + self.bullets > other.indent + other.bullets

    @property
    def labelled(self) -> tuple[str, str]:
        """The two halves of `Label: value`; the label is empty for any other line."""
        match = _LABELLED.fullmatch(self.text)
        return (match[1], match[2]) if match else ("", self.text)


def check_size(text: str, name: str) -> None:
    if text.count("\n") > MOST_LINES:
        raise SortieError(f"has more than the limit of {MOST_LINES:,} lines for a list", name)
    if len(text) > MOST_CHARACTERS:
        raise SortieError(f"has more than the limit of {MOST_CHARACTERS:,} characters for a list", name)


def split_lines(text: str, name: str) -> list[Line]:
    lines: list[Line] = []
    markdown = bool(_MARKDOWN.search(text))
    for number, raw in enumerate(re.split("[\n\v\f\x85\u2028\u2029]", text.rstrip(), maxsplit=MOST_LINES), 1):
        if len(raw) > LONGEST_LINE:
            raise SortieError(f"this line is longer than the limit of {LONGEST_LINE:,} characters", name, number)
        if line := clean_line(number, raw, markdown):
            lines.append(line)
        elif lines:
            lines[-1] = lines[-1]._replace(set_apart=True)
    return _without_numbering(lines)


def clean_line(number: int, raw: str, markdown: bool = False) -> Line | None:
    """The line less its dressing; None where it has no words."""
    return _undressed(number, mask(_CHAT_SENDER.sub("", _TERMINAL_COLOUR.sub("", raw)), markdown))


def lines_in_cell(number: int, cell: str) -> list[Line]:
    """The lines that a spreadsheet's cell holds, with semicolons between them."""
    lines = (_undressed(number, part) for part in re.split(r"[;\n]", mask(cell)))
    return [line._replace(indent=1) for line in lines if line]


def _undressed(number: int, masked: str) -> Line | None:
    dressed = _PRICE_COLUMN.sub(r" [\1]: ", _FORUM_CODE.sub("", masked))
    dressed = _SPACE.sub(" ", dressed).strip().strip(_INVISIBLE)
    text = _EMPHASIS.sub(r"\2", dressed)
    if _DECORATION.fullmatch(text):
        return None
    emphasised, bullets, start = text[0] != dressed[0], 0, 0
    while not (start == 0 and _HEADING.match(text)) and (bullet := _BULLET.match(text, start)):
        bullets, start = bullets + (2 if bullet[0][0] in _INNER_BULLETS else 1), bullet.end()
    text = text[start:].strip()
    if numbering := _NUMBERING.match(text):
        text = text[numbering.end() :].strip()
    if heading := _HEADING.match(text):
        text = " ".join(_FRAME.sub("", text[heading.end() :].rstrip(heading[0][0])).split())
    if not text:
        return None
    indent = len(masked) - len(masked.lstrip())
    cells = tuple(filter(None, map(str.strip, masked.split("|")))) if "|" in masked else ()
    return Line(number, text, bool(bullets or numbering), bool(heading), emphasised, bullets, indent, cells)


def _without_numbering(lines: list[Line]) -> list[Line]:
    """The lines less their running numbers. `2 - Scout` is a count, unless such lines run 1, 2, 3."""
    numbered = {line.number: match for line in lines if (match := _DOUBTFUL_NUMBERING.match(line.text))}
    if len(numbered) < 2 or [int(match[1]) for match in numbered.values()] != list(range(1, len(numbered) + 1)):
        return lines
    return [
        line._replace(text=line.text[numbered[line.number].end() :], listed=True) if line.number in numbered else line
        for line in lines
    ]
